find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)

add_layer(generator)
target_link_libraries(generator PUBLIC glm::glm fmt::fmt TBB::tbb)
