#include "app/editor/run_editor.h"

#include "app/editor/main_window.h"
#include "app/editor/theme.h"
#include "app/pipeline/library.h"

#include <QApplication>
#include <QSurfaceFormat>

namespace understory {
namespace {

/// Without a display, Qt would abort with a message about plug-ins.
Status checkDisplay() {
#ifdef __linux__
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty)) {
        return Error{"the editor needs a display, and DISPLAY is not set. The subcommands need none: see --help"};
    }
#endif
    return {};
}

} // namespace

Status runEditor(char* program, const std::string& plant) {
    const std::string name = plant.empty() ? firstSpecies() : plant;
    Result<Document> document = loadPlant(name);
    RETURN_IF_FAILED(document);
    RETURN_IF_FAILED(checkDisplay());

    // Told of a lost context, Qt makes the viewport a new one.
    QSurfaceFormat format;
    format.setOption(QSurfaceFormat::ResetNotification);
    QSurfaceFormat::setDefaultFormat(format);
    int argc = 1;
    const QApplication application(argc, &program);
    QApplication::setApplicationName("Understory");
    QApplication::setOrganizationName("Understory");
    applyTheme();
    MainWindow window(std::move(*document), isPlantFile(name) ? Origin{.file = name} : Origin{.species = name});
    window.show();
    QApplication::exec();
    return {};
}

} // namespace understory
