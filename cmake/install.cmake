# What `cmake --install` adds to the assets. The folders are fixed, because the game finds
# share/ from bin/.

# The build folder is laid out in the same way, with a link to the game at its top.
# The generator expression stops Xcode and the like from adding a folder for each configuration.
set_target_properties(bumper-bears PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")
if(NOT CMAKE_HOST_WIN32)
    file(CREATE_LINK bin/bumper-bears "${PROJECT_BINARY_DIR}/bumper-bears" SYMBOLIC)
endif()

install(TARGETS bumper-bears DESTINATION bin)
if(WIN32)
    return() # the rest is for Linux desktops
endif()

set(metainfo invalid.bumper_bears.game.metainfo.xml)
configure_file(packaging/bumper-bears.6 packaging/bumper-bears.6 @ONLY)
configure_file(packaging/metainfo.xml packaging/${metainfo} @ONLY)

install(FILES "${PROJECT_BINARY_DIR}/packaging/bumper-bears.6" DESTINATION share/man/man6)
install(FILES "${PROJECT_BINARY_DIR}/packaging/${metainfo}" DESTINATION share/metainfo)
install(FILES packaging/bumper-bears.desktop DESTINATION share/applications)
install(FILES assets/images/ui/icon.png DESTINATION share/icons/hicolor/256x256/apps
    RENAME bumper-bears.png)
install(FILES LICENSE DESTINATION share/doc/bumper-bears RENAME copyright)
install(FILES packaging/README.txt DESTINATION share/doc/bumper-bears)
