# CPack runs this on the installed files, to arrange those of the .deb as Debian's policy asks.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

set(usr "${CPACK_TEMPORARY_DIRECTORY}/usr")
set(documents "${usr}/share/doc/bumper-bears")

# games/ is beside share/ too, so the game still finds its assets.
file(RENAME "${usr}/bin" "${usr}/games")

# It is about the libraries, which apt installs.
file(REMOVE "${documents}/README.txt")

file(APPEND "${documents}/copyright" "
The fonts, Quicksand (round.ttf), DejaVu Sans Mono (mono.ttf) and DejaVu Sans
(fallback.ttf), have their own licences: see the *-font-licence.txt files in this folder.
")

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC) # obeys SOURCE_DATE_EPOCH
file(WRITE "${documents}/changelog" "\
bumper-bears (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Release ${CPACK_PACKAGE_VERSION}. CHANGELOG.md in the source says what is new.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
file(CHMOD "${documents}/changelog" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

execute_process(COMMAND gzip -9n "${documents}/changelog" "${usr}/share/man/man6/bumper-bears.6"
    COMMAND_ERROR_IS_FATAL ANY)
