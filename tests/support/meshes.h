#pragma once

#include "tests/support/support.h"

#include <QTemporaryDir>

namespace understory::testing {

/// Writes simple closed bodies as OBJ files, and opens them as the program would.
class Workshop {
public:
    /// Each face has a square of UV space to itself.
    FilePath boxes(std::span<const Box> boxes, bool withUvs = true);
    FilePath ball(float diameter, int sides = 96);
    /// The whole of a document's mesh, in one material.
    FilePath copyOf(const Document& document);
    [[nodiscard]] FilePath path(const QString& name) const { return toPath(folder_.filePath(name)); }

private:
    FilePath write(const std::string& text);

    QTemporaryDir folder_;
    int files_ = 0;
};

/// An upright slab, 300 mm square, whose front faces +Z at `front` millimetres.
Box slab(float millimetres, float front = 0.0f);

/// The mesh in a tissue, under a point of a sun and nothing else: no sky, fog or light from the ground.
Document inTheDark(const FilePath& mesh, TissueType tissue, vec2 sun);
/// The same, but opaque and matt.
Document opaqueInTheDark(const FilePath& mesh, const vec3& colour, vec2 sun);

/// A ground or a body of one colour.
FleshPaint plain(const vec3& colour);

} // namespace understory::testing
