# What `cmake --install` and the Debian package hold.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/candy)

install(DIRECTORY include/candy TYPE INCLUDE)
install(TARGETS candy_donation EXPORT donation-targets)
install(TARGETS candy EXPORT candy-targets)
install(EXPORT donation-targets NAMESPACE candy:: DESTINATION ${package_folder})
install(EXPORT candy-targets NAMESPACE candy:: DESTINATION ${package_folder})
write_basic_package_version_file(candy-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/candy-config.cmake cmake/gmp.cmake
  ${PROJECT_BINARY_DIR}/candy-config-version.cmake DESTINATION ${package_folder})
install(FILES LICENSE TYPE DOC RENAME copyright)

if(CANDY_COMMAND)
  install(TARGETS candy_command)
endif()
