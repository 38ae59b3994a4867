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

# All that is installed, without any tests.
add_custom_target(candy_product)
add_dependencies(candy_product candy)

# notice(NAME DEBIAN_PACKAGE) installs the notice of a library that is compiled into ours. Only
# Debian and its kin keep these files in a known place.
function(notice name package)
  install(FILES /usr/share/doc/${package}/copyright OPTIONAL
    DESTINATION ${CMAKE_INSTALL_DOCDIR}/notices RENAME ${name})
endfunction()
notice(tomlplusplus libtomlplusplus-dev)
notice(utfcpp libutfcpp-dev)

if(CANDY_COMMAND)
  add_dependencies(candy_product candy_command)
  install(TARGETS candy_command)
  notice(CLI11 libcli11-dev)
  notice(fmt libfmt-dev)
  notice(libseccomp libseccomp-dev)
  notice(libstdc++ libstdc++6)
  notice(nlohmann-json nlohmann-json3-dev)
  notice(SIMDe libsimde-dev)
  find_program(HELP2MAN help2man NO_CACHE)
  if(HELP2MAN AND NOT CMAKE_CROSSCOMPILING)
    add_custom_command(OUTPUT candy.1.gz DEPENDS candy_command cmake/manual.sh VERBATIM
      COMMAND ${PROJECT_SOURCE_DIR}/cmake/manual.sh $<TARGET_FILE:candy_command> candy.1)
    add_custom_target(manual ALL DEPENDS candy.1.gz)
    add_dependencies(candy_product manual)
    install(FILES ${PROJECT_BINARY_DIR}/candy.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  endif()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The candy developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Solves and explains games at any size, marks files of them, and finds the
smallest input on which a solution is wrong. Includes the C++20 library.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libarchive-tools)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, libgmp-dev, pkg-config, python3")
include(CPack)
