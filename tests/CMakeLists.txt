find_package(GTest REQUIRED)

add_library(nobodyhome_test_support STATIC support/puzzles.cpp support/program.cpp support/random_puzzles.cpp
            support/random_expressions.cpp support/step_audit.cpp support/audit_formula.cpp
            support/player.cpp)
target_link_libraries(nobodyhome_test_support PUBLIC nobodyhome_cli)
target_compile_definitions(nobodyhome_test_support PUBLIC NOBODYHOME_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS encoder/*.cpp solver_driver/*.cpp)
add_executable(nobodyhome_tests ${test_sources} fuzz/readers.cpp)
target_link_libraries(nobodyhome_tests PRIVATE nobodyhome_test_support GTest::gmock GTest::gtest_main)

compile_by_folder(nobodyhome_test_support)
compile_by_folder(nobodyhome_tests)
# Optimising the assertions takes far longer than running them.
target_compile_options(nobodyhome_tests PRIVATE -O0)

include(GoogleTest)
gtest_discover_tests(nobodyhome_tests NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

# Tests of the built program as a process, among other programs.
set(scripts other_solvers signals parallel walkthrough tutorial publishing rule_sets fog steps)
if(NOT NOBODYHOME_SANITIZE)
  list(APPEND scripts memory_cap package includes threads launcher)
endif()
if(NOBODYHOME_EDITOR)
  list(APPEND scripts editor site browsers)
endif()
foreach(script IN LISTS scripts)
  add_test(NAME Script.${script}
           COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/scripts/${script}.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(Script.${script} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
endforeach()

if(NOBODYHOME_EDITOR)
  # A browser keeps both cores busy by itself.
  set_tests_properties(Script.editor Script.site Script.browsers PROPERTIES RUN_SERIAL ON TIMEOUT 1800)
endif()

if(NOBODYHOME_FUZZ)
  foreach(reader text language link iss sudokumaker sudokupad model drat)
    add_executable(fuzz_${reader} fuzz/main.cpp fuzz/readers.cpp)
    target_compile_definitions(fuzz_${reader} PRIVATE NOBODYHOME_FUZZ_READER=${reader})
    target_link_libraries(fuzz_${reader} PRIVATE nobodyhome::solver)
    target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
