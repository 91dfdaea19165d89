# What `cmake --install` and CPack deliver.
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/nobodyhome)

install(TARGETS nobodyhome)
install(TARGETS nobodyhome_encoder nobodyhome_solver EXPORT nobodyhomeTargets)
install(DIRECTORY encoder/include/ solver_driver/include/ TYPE INCLUDE)
install(EXPORT nobodyhomeTargets NAMESPACE nobodyhome:: DESTINATION ${package_dir})
write_basic_package_version_file(nobodyhomeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES
  ${CMAKE_CURRENT_LIST_DIR}/nobodyhomeConfig.cmake
  ${PROJECT_BINARY_DIR}/nobodyhomeConfigVersion.cmake
  third_party/FindCaDiCaL.cmake
  DESTINATION ${package_dir})
install(FILES README.md LICENSE TYPE DOC)
install(FILES third_party/README.md TYPE DOC RENAME THIRD_PARTY.md)
install(DIRECTORY docs instances TYPE DOC)
# The notices of the libraries that are compiled in, where Debian keeps them.
foreach(library libcadical-dev nlohmann-json3-dev)
  install(FILES /usr/share/doc/${library}/copyright TYPE DOC RENAME copyright.${library} OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The nobodyhome authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Only programs that link the libraries need these.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libcadical-dev, libfmt-dev")
include(CPack)
