<?xml version="1.0" encoding="UTF-8"?>
<!-- AppStream demands a domain in the id, and a home page. The project has neither, and .invalid
     is reserved for saying so. -->
<component type="desktop-application">
  <id>invalid.bumper_bears.game</id>
  <name>Bumper Bears</name>
  <summary>@PROJECT_DESCRIPTION@</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1 AND Bitstream-Vera</project_license>
  <description>
    <p>
      Lure a room of bouncing teddy bears with honey, light one, and catch the rest in the chain
      reaction. Bubbles, Toy Invaders, and Bread and Cheese share the toy box with it, as do five
      lessons on collision detection.
    </p>
  </description>
  <url type="homepage">https://bumper-bears.invalid/</url>
  <launchable type="desktop-id">bumper-bears.desktop</launchable>
  <provides>
    <binary>bumper-bears</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="@PROJECT_VERSION@" date="2027-01-01"/>
  </releases>
</component>
