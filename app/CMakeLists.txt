find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets OpenGLWidgets)
find_package(assimp REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET tinygltf)

set(CMAKE_AUTOMOC ON)
add_layer(app)
target_link_libraries(app PUBLIC renderer Qt6::Widgets Qt6::OpenGLWidgets nlohmann_json::nlohmann_json
                          PRIVATE assimp::assimp CLI11::CLI11 meshoptimizer::meshoptimizer PkgConfig::tinygltf opencv)
# Qt's `emit` macro would break oneTBB.
target_compile_definitions(app PUBLIC QT_NO_KEYWORDS PRIVATE UNDERSTORY_VERSION="${PROJECT_VERSION}")

target_precompile_headers(app PUBLIC <QtWidgets/QWidget> <QtCore/QSaveFile> <glm/glm.hpp> <glm/gtc/quaternion.hpp>
                                     <algorithm> <filesystem> <functional> <thread> <variant>)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(app resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

add_executable(understory main.cpp)
target_link_libraries(understory PRIVATE app)
