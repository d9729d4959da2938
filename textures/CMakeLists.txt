find_package(OpenImageIO REQUIRED)
find_package(embree 3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(lcms2 REQUIRED IMPORTED_TARGET lcms2)

# Debian ships OpenCV's CMake files only with the package that pulls in every module.
add_library(opencv INTERFACE)
find_path(opencv_headers opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(opencv_core_library opencv_core REQUIRED)
find_library(opencv_imgproc_library opencv_imgproc REQUIRED)
target_include_directories(opencv SYSTEM INTERFACE ${opencv_headers})
target_link_libraries(opencv INTERFACE ${opencv_core_library} ${opencv_imgproc_library})

add_layer(textures)
if(NOT MSVC)
    # Lets min, max and clamp be single instructions. As branches on noise they are mispredicted half the time.
    set_source_files_properties(cpu_baker.cpp leaf_guide.cpp PROPERTIES COMPILE_OPTIONS "-ffinite-math-only;-fno-signed-zeros")
endif()
target_link_libraries(textures PUBLIC generator OpenImageIO::OpenImageIO PRIVATE embree opencv PkgConfig::lcms2)
