find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)
find_package(embree 3 REQUIRED)
find_package(Eigen3 REQUIRED)

add_layer(generator)
target_link_libraries(generator PUBLIC glm::glm fmt::fmt TBB::tbb PRIVATE embree Eigen3::Eigen)
