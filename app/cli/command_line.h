#pragma once

namespace understory {

/// Runs a subcommand, or the editor if there is none. Returns 0 when done, 1 after a failure and 2 when misused.
int runCommandLine(int argc, char** argv);

} // namespace understory
