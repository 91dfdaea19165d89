file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(nobodyhome_encoder STATIC ${sources})
compile_by_folder(nobodyhome_encoder)

file(READ language/library.txt library)
file(CONFIGURE OUTPUT generated/library.inc CONTENT "R\"library(@library@)library\"" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS language/library.txt)
target_include_directories(nobodyhome_encoder PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

add_library(nobodyhome::encoder ALIAS nobodyhome_encoder)
set_target_properties(nobodyhome_encoder PROPERTIES EXPORT_NAME encoder POSITION_INDEPENDENT_CODE ON)
target_compile_features(nobodyhome_encoder PUBLIC cxx_std_20)
target_include_directories(nobodyhome_encoder PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(nobodyhome_encoder PRIVATE
  fmt::fmt
  $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
  $<BUILD_INTERFACE:Boost::headers>)
