find_package(OpenImageIO REQUIRED)
find_package(Eigen3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(lcms2 REQUIRED IMPORTED_TARGET lcms2)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

# Debian ships OpenCV's CMake files only with the package that pulls in every module.
add_library(opencv INTERFACE)
find_path(opencv_headers opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(opencv_core_library opencv_core REQUIRED)
find_library(opencv_imgproc_library opencv_imgproc REQUIRED)
target_include_directories(opencv SYSTEM INTERFACE ${opencv_headers})
target_link_libraries(opencv INTERFACE ${opencv_core_library} ${opencv_imgproc_library})

add_layer(textures)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT UNDERSTORY_FOR_CLANG_TIDY)
    # The first two make min and max single instructions, the next two keep GCC from making branches of them again, and
    # the last two save time in compiling.
    file(GLOB recipes CONFIGURE_DEPENDS paint/*.cpp)
    set_property(SOURCE ${recipes} PROPERTY COMPILE_OPTIONS -ffinite-math-only -fno-signed-zeros -fno-tree-pre
                 -fno-thread-jumps -fno-tree-slp-vectorize --param=vect-epilogues-nomask=0)
endif()
target_link_libraries(textures PUBLIC generator OpenImageIO::OpenImageIO PRIVATE Eigen3::Eigen opencv PkgConfig::lcms2
                      PkgConfig::stb)
