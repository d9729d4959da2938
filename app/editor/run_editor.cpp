#include "app/editor/run_editor.h"
namespace understory { Status runEditor(char*, const std::string&) { return {}; } }
