find_package(OpenImageIO REQUIRED)

add_layer(textures)
target_link_libraries(textures PUBLIC generator OpenImageIO::OpenImageIO)
