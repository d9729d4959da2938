// Noise from integer hashes, which give the same bits on every device.
#ifndef SHARED_NOISE
#define SHARED_NOISE
#include "shaders/shared/prelude.glsl"
BEGIN_SHARED

const uint STEP_X = 0x9e3779b1u;
const uint STEP_Y = 0x85ebca77u;
const uint STEP_Z = 0xc2b2ae3du;

FORMULA uint scramble(uint bits) {
    bits = (bits ^ (bits >> 16u)) * 0x7feb352du;
    bits = (bits ^ (bits >> 15u)) * 0x846ca68bu;
    return bits ^ (bits >> 16u);
}

FORMULA uint hashCell(int x, int y, uint seed) { return scramble(uint(x) * STEP_X + uint(y) * STEP_Y + seed * STEP_Z); }

/// In [0, 1), from the high and the low half of a hash.
FORMULA float highUnit(uint bits) { return float(int(bits >> 16u)) * (1.0f / 65536.0f); }
FORMULA float lowUnit(uint bits) { return float(int(bits & 0xffffu)) * (1.0f / 65536.0f); }
FORMULA float randomUnit(uint bits, uint purpose) { return highUnit(scramble(bits + purpose * STEP_Z)); }

FORMULA float fade(float t) { return t * t * t * (t * (t * 6.0f - 15.0f) + 10.0f); }

/// `index` modulo `period`, also below zero.
FORMULA int wrapIndex(int index, float period) {
    return index - int(period) * int(floor((float(index) + 0.5f) / period));
}

FORMULA float cornerSlope(uint corner, float x, float y) {
    uint bits = (corner ^ (corner >> 15u)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 13u)) * 0x297a2d39u;
    return float(int(bits)) * x + float(int(bits << 11u)) * y;
}

// Gradient noise (Perlin 2002) within one cell, given the indices of its corners.
FORMULA float cellNoise(vec2 f, int x0, int y0, int x1, int y1, uint seed) {
    uint left = uint(x0) * STEP_X + seed * STEP_Z;
    uint right = uint(x1) * STEP_X + seed * STEP_Z;
    uint bottom = uint(y0) * STEP_Y;
    uint top = uint(y1) * STEP_Y;
    float u = fade(f.x);
    float lower = mix(cornerSlope(left + bottom, f.x, f.y), cornerSlope(right + bottom, f.x - 1.0f, f.y), u);
    float upper = mix(cornerSlope(left + top, f.x, f.y - 1.0f), cornerSlope(right + top, f.x - 1.0f, f.y - 1.0f), u);
    return (3.2f / 4294967296.0f) * mix(lower, upper, fade(f.y));
}

/// About -1 to 1, with features one unit across.
FORMULA float noise(vec2 p, uint seed) {
    vec2 corner = vec2(floor(p.x), floor(p.y));
    int x = int(corner.x);
    int y = int(corner.y);
    return cellNoise(p - corner, x, y, x + 1, y + 1, seed);
}

/// Noise that repeats with `uv`, and has a whole number of `cells` in each repeat.
FORMULA float tiledNoise(vec2 uv, vec2 cells, uint seed) {
    // The shift keeps the lattices of different octaves from lining up.
    vec2 p = vec2(uv.x - floor(uv.x), uv.y - floor(uv.y)) * cells +
             0.99f * vec2(highUnit(seed * STEP_X), highUnit(seed * STEP_Y));
    vec2 corner = vec2(floor(p.x), floor(p.y));
    int x = corner.x < cells.x ? int(corner.x) : 0;
    int y = corner.y < cells.y ? int(corner.y) : 0;
    return cellNoise(p - corner, x, y, x + 1 == int(cells.x) ? 0 : x + 1, y + 1 == int(cells.y) ? 0 : y + 1, seed);
}

FORMULA float fractal(vec2 p, int octaves, uint seed) {
    float sum = 0.0f;
    float weight = 0.7f;
    UNROLLED
    for (int octave = 0; octave < octaves; ++octave) {
        sum += weight * noise(p, seed + uint(octave) * 101u);
        p = vec2(1.7f * p.x - 1.3f * p.y, 1.3f * p.x + 1.7f * p.y);
        weight *= 0.58f;
    }
    return sum;
}

FORMULA float tiledFractal(vec2 uv, vec2 cells, int octaves, uint seed) {
    float sum = 0.0f;
    float weight = 0.7f;
    UNROLLED
    for (int octave = 0; octave < octaves; ++octave) {
        sum += weight * tiledNoise(uv, cells, seed + uint(octave) * 101u);
        cells *= 2.0f;
        weight *= 0.6f;
    }
    return sum;
}

/// Noise in space, as slices of plane noise blended along z.
FORMULA float solidNoise(vec3 p, uint seed) {
    float slice = floor(p.z);
    uint below = seed + uint(int(slice)) * 7919u;
    vec2 shift = vec2(0.37f, 0.61f);
    vec2 inSlice = vec2(p) + shift * slice;
    return 1.15f * mix(noise(inSlice, below), noise(inSlice + shift, below + 7919u), fade(p.z - slice));
}

/// The Voronoi cell round a point (Worley 1996). Distances are in cells.
struct Cell {
    vec2 offset;   // From the cell's centre to the point.
    float nearest; // The length of `offset`.
    float edge;    // Zero on the border. Weigh anything drawn from `id` by this, to keep the result continuous.
    uint id;
};

/// Cells that repeat with `uv`. `jitter` runs from a square grid at 0 to fully random centres at 1.
FORMULA Cell tiledCell(vec2 uv, vec2 cells, float jitter, uint seed) {
    vec2 p = uv * cells;
    vec2 corner = vec2(floor(p.x), floor(p.y));
    vec2 f = p - corner - 0.5f;
    int firstX = wrapIndex(int(corner.x) - 1, cells.x);
    int y = wrapIndex(int(corner.y) - 1, cells.y);
    Cell cell = {vec2(0.0f), 8.0f, 8.0f, 0u};
    UNROLLED
    for (int row = -1; row <= 1; ++row) {
        int x = firstX;
        UNROLLED
        for (int column = -1; column <= 1; ++column) {
            uint id = hashCell(x, y, seed);
            vec2 offset = f - vec2(float(column), float(row)) - jitter * vec2(highUnit(id) - 0.5f, lowUnit(id) - 0.5f);
            float squared = dot(offset, offset);
            bool nearer = squared < cell.nearest;
            cell.edge = min(cell.edge, max(squared, cell.nearest));
            cell.nearest = min(squared, cell.nearest);
            cell.offset = vec2(nearer ? offset.x : cell.offset.x, nearer ? offset.y : cell.offset.y);
            cell.id = nearer ? id : cell.id;
            x = x + 1 == int(cells.x) ? 0 : x + 1;
        }
        y = y + 1 == int(cells.y) ? 0 : y + 1;
    }
    // A centre outside the nine that were searched is at least this far off, so the cap keeps the result continuous.
    float horizon = 1.5f - 0.5f * jitter;
    cell.nearest = min(sqrt(cell.nearest), horizon);
    cell.edge = min(sqrt(cell.edge), horizon) - cell.nearest;
    return cell;
}

END_SHARED
#endif
