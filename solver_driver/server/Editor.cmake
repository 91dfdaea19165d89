# The editor's server and its page.
find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
# Later versions of its header call OpenSSL themselves, though they list it only as private.
if("-DCPPHTTPLIB_OPENSSL_SUPPORT" IN_LIST httplib_CFLAGS)
  find_package(OpenSSL REQUIRED)
  target_link_libraries(PkgConfig::httplib INTERFACE OpenSSL::Crypto)
endif()

set(page_folder ${CMAKE_INSTALL_DATADIR}/nobodyhome/page)
file(RELATIVE_PATH installed_page ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/nobodyhome/page)
add_executable(nobodyhome-edit server/main.cpp server/routes.cpp)
target_link_libraries(nobodyhome-edit PRIVATE nobodyhome_cli Boost::program_options PkgConfig::httplib)
target_compile_definitions(nobodyhome-edit PRIVATE NOBODYHOME_INSTALLED_PAGE="${installed_page}")
set_target_properties(nobodyhome-edit PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
compile_by_folder(nobodyhome-edit)
if(TARGET nobodyhome_allocator)
  target_link_libraries(nobodyhome-edit PRIVATE nobodyhome_allocator)
endif()

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS web/src/*)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/page/index.html
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/web/npm-run.sh bundle -- ${PROJECT_BINARY_DIR}/page
  DEPENDS ${page_sources} web/bundle.js web/package-lock.json)
add_custom_target(page ALL DEPENDS ${PROJECT_BINARY_DIR}/page/index.html)

install(TARGETS nobodyhome-edit)
install(DIRECTORY ${PROJECT_BINARY_DIR}/page/ DESTINATION ${page_folder})
