find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC app Qt6::Test opencv)
target_compile_definitions(test_support PUBLIC UNDERSTORY_PROGRAM="$<TARGET_FILE:understory>"
                                               UNDERSTORY_TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}"
                                               UNDERSTORY_VALIDATOR_FOLDER="${PROJECT_BINARY_DIR}/validator")
target_precompile_headers(test_support PRIVATE <QtTest/QTest> <opencv2/core.hpp>)

# What clang-tidy needs before it can read the source.
add_custom_target(generated_sources DEPENDS embedded_shaders)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
foreach(source IN LISTS tests)
    cmake_path(GET source STEM name)
    set(moc ${CMAKE_CURRENT_BINARY_DIR}/${name}.moc)
    add_custom_command(OUTPUT ${moc} COMMAND Qt6::moc ${source} -o ${moc} DEPENDS ${source})
    add_custom_target(${name}_moc DEPENDS ${moc})
    add_dependencies(generated_sources ${name}_moc)

    add_executable(${name} ${source})
    add_dependencies(${name} ${name}_moc understory)
    target_include_directories(${name} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE test_support)
    target_precompile_headers(${name} REUSE_FROM test_support)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QTEST_FUNCTION_TIMEOUT=1200000)
    # Only one window can have the keyboard.
    file(STRINGS ${source} opens_windows REGEX "^QTEST_MAIN")
    if(opens_windows)
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display)
    endif()
endforeach()

file(GLOB bench CONFIGURE_DEPENDS bench/*.cpp)
add_executable(bench ${bench})
target_link_libraries(bench PRIVATE test_support)
target_compile_definitions(bench PRIVATE UNDERSTORY_BENCH_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/bench"
                                         UNDERSTORY_PEERS_FOLDER="${PROJECT_BINARY_DIR}/peers")
