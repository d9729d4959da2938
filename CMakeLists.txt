cmake_minimum_required(VERSION 3.25)
project(Understory VERSION 0.1.0 LANGUAGES C CXX)

option(UNDERSTORY_WARNINGS_AS_ERRORS "Fail the build on any compiler warning" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${UNDERSTORY_WARNINGS_AS_ERRORS})

if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -Wno-unknown-pragmas)
    # No fused multiply-adds, so that every processor gives the same bytes. The rest lets loops vectorise.
    add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math -fopenmp-simd)
endif()

include(cmake/Layers.cmake)

add_subdirectory(generator)
add_subdirectory(textures)
add_subdirectory(renderer)
add_subdirectory(app)

enable_testing()
add_subdirectory(tests)
