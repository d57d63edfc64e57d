# What `cmake --install --component collide` installs. It all still works after a move.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# Objects made for link-time inlining can be read only by the compiler that made them.
set_target_properties(collide PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)

# Where there is a game, a plain install and the packages hold only that.
set(component COMPONENT collide)
if(BUMPER_SDL AND NOT BUMPER_COLLIDE_ONLY)
    list(APPEND component EXCLUDE_FROM_ALL)
endif()

install(TARGETS collide EXPORT collide ARCHIVE ${component}
    INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/collide TYPE INCLUDE ${component} FILES_MATCHING PATTERN *.h)
install(FILES include/core/vec2.h DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/core" ${component})
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/collide" ${component})

set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/collide")
install(EXPORT collide NAMESPACE collide:: FILE collideConfig.cmake
    DESTINATION "${config_folder}" ${component})
write_basic_package_version_file(collideConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/collideConfigVersion.cmake"
    DESTINATION "${config_folder}" ${component})

file(RELATIVE_PATH headers_from_pc
    "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/collide.pc.in collide.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/collide.pc"
    DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig" ${component})
