file(GLOB_RECURSE sources CONFIGURE_DEPENDS cp/*.cpp explain/*.cpp fog/*.cpp generate/*.cpp proof/*.cpp
     queries/*.cpp sat/*.cpp search/*.cpp)
add_library(nobodyhome_solver STATIC ${sources})
compile_by_folder(nobodyhome_solver)
add_library(nobodyhome::solver ALIAS nobodyhome_solver)
set_target_properties(nobodyhome_solver PROPERTIES EXPORT_NAME solver POSITION_INDEPENDENT_CODE ON)
target_include_directories(nobodyhome_solver PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(nobodyhome_solver
  PUBLIC nobodyhome::encoder
  PRIVATE CaDiCaL::CaDiCaL fmt::fmt Threads::Threads $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
          $<BUILD_INTERFACE:Boost::headers>)

file(GLOB_RECURSE api_sources CONFIGURE_DEPENDS api/*.cpp report/*.cpp)
add_library(nobodyhome_api STATIC ${api_sources})
target_link_libraries(nobodyhome_api PUBLIC nobodyhome::solver fmt::fmt nlohmann_json::nlohmann_json)
target_compile_definitions(nobodyhome_api PRIVATE NOBODYHOME_VERSION="${PROJECT_VERSION}")
compile_by_folder(nobodyhome_api)

if(EMSCRIPTEN)
  # Most of the download is code that reads and writes, where little of the time goes.
  target_compile_options(nobodyhome_encoder PRIVATE -Os)
  target_compile_options(nobodyhome_api PRIVATE -Oz)
  add_executable(solver web/wasm/bridge.cpp)
  target_link_libraries(solver PRIVATE nobodyhome_api)
  set_target_properties(solver PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  # The binaryen that conda-forge pairs with this emscripten is too old to link above -O1.
  target_link_options(solver PRIVATE -O1 -Wl,--strip-all -lembind -sSTACK_SIZE=4MB -sALLOW_MEMORY_GROWTH
    -sDYNAMIC_EXECUTION=0 -sENVIRONMENT=worker,web -sINCOMING_MODULE_JS_API=instantiateWasm)
  return()
endif()

file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER cli_sources EXCLUDE REGEX "/(main|allocator)\\.cpp$")
add_library(nobodyhome_cli STATIC ${cli_sources})
target_link_libraries(nobodyhome_cli
  PUBLIC nobodyhome_api PRIVATE Boost::program_options)
compile_by_folder(nobodyhome_cli)

add_executable(nobodyhome cli/main.cpp)
target_link_libraries(nobodyhome PRIVATE nobodyhome_cli)
find_library(MIMALLOC_LIBRARY mimalloc)
find_path(MIMALLOC_INCLUDE_DIR mimalloc.h)
if(MIMALLOC_LIBRARY AND MIMALLOC_INCLUDE_DIR AND NOT NOBODYHOME_SANITIZE AND NOT NOBODYHOME_FUZZ
   AND NOT NOBODYHOME_SANITIZE_THREADS)
  add_library(nobodyhome_allocator OBJECT cli/allocator.cpp)
  target_include_directories(nobodyhome_allocator SYSTEM PRIVATE ${MIMALLOC_INCLUDE_DIR})
  target_link_libraries(nobodyhome_allocator PUBLIC ${MIMALLOC_LIBRARY})
  target_link_libraries(nobodyhome PRIVATE nobodyhome_allocator)
endif()
set_target_properties(nobodyhome PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(NOBODYHOME_EDITOR)
  include(server/Editor.cmake)
endif()
