// Finds where a texel lies on a leaf. The outlines and veins are sorted into bins, so a texel meets only a few lines.
#ifndef SHARED_LEAF_GUIDE
#define SHARED_LEAF_GUIDE
#include "shaders/shared/texel.glsl"
BEGIN_SHARED

const int GUIDE_BINS = 128; // On each side of the texture.

// Distances are exact up to these reaches, in blade lengths, and capped beyond them.
const float MARGIN_REACH = 0.05f;
const float RIB_REACH = 0.06f;
const float VEINLET_REACH = 0.02f;

// The tissue over a vein blurs its edge by this much.
const float VEIN_SOFTNESS = 0.0008f;

struct GuideLine {
    vec4 line;  // The start in x and y, and the end in z and w.
    vec4 width; // The half-width at the start, its change to the end, and 1 / length².
};

struct GuideBin {
    ivec4 ends;     // One past the bin's last line of margin, of ribs, of veinlets and of sori.
    vec4 leaf;      // The UV of the leaf's base, its place among the variants from 0 to 1, and its index.
    int first;      // The bin's first line.
    int inside;     // Whether the bin's centre lies within the margin.
    float stalkEnd; // The y at which the stalk is cut off.
    int padding0;
};

#ifdef __cplusplus
struct GuideView {
    const GuideBin* bins;
    const GuideLine* lines;
};
#define WITH_GUIDE const GuideView &guide,
#define GUIDE guide,
#define GUIDE_BIN(index) guide.bins[index]
#define GUIDE_LINE(index) guide.lines[index]
#else
layout(std430, binding = 2) readonly buffer GuideBins { GuideBin guideBins[]; };
layout(std430, binding = 3) readonly buffer GuideLines { GuideLine guideLines[]; };
#define WITH_GUIDE
#define GUIDE
#define GUIDE_BIN(index) guideBins[index]
#define GUIDE_LINE(index) guideLines[index]
#endif

/// Lengths are in blade lengths.
struct VeinField {
    float gap;   // To the edge of the nearest vein; negative within it.
    float cover; // The share of the texel that veins cover.
    float bulge; // How far a round vein stands out here.
};

struct LeafPlace {
    vec2 position; // x = 0 on the midrib; y runs from 0 at the base to 1 at the tip.
    float texel;
    float variant;
    uint seed;
    float stalkEnd;
    float margin; // The distance in from the margin; negative outside.
    float opacity;
    VeinField ribs;
    VeinField veinlets;
    VeinField sori;
};

FORMULA float placeAlong(IN(GuideLine) line, vec2 p) {
    return saturate(
        ((p.x - line.line.x) * (line.line.z - line.line.x) + (p.y - line.line.y) * (line.line.w - line.line.y)) *
        line.width.z);
}

FORMULA float squaredDistance(IN(GuideLine) line, vec2 p, float along) {
    return square(p.x - line.line.x - (line.line.z - line.line.x) * along) +
           square(p.y - line.line.y - (line.line.w - line.line.y) * along);
}

FORMULA bool leftOf(vec2 from, vec2 to, vec2 p) {
    return (to.x - from.x) * (p.y - from.y) > (to.y - from.y) * (p.x - from.x);
}

/// Whether the step from `from` to `to` crosses the line. Neighbouring lines agree about the corner that they share.
FORMULA bool crosses(IN(GuideLine) line, vec2 from, vec2 to) {
    vec2 start = vec2(line.line.x, line.line.y);
    vec2 end = vec2(line.line.z, line.line.w);
    return leftOf(from, to, start) != leftOf(from, to, end) && leftOf(start, end, from) != leftOf(start, end, to);
}

FORMULA VeinField veinField(WITH_GUIDE int first, int end, vec2 p, float texel, float reach) {
    VeinField field = {reach, 0.0f, 0.0f};
    for (int i = first; i < end; ++i) {
        float along = placeAlong(GUIDE_LINE(i), p);
        float away = sqrt(squaredDistance(GUIDE_LINE(i), p, along));
        float halfWidth = GUIDE_LINE(i).width.x + GUIDE_LINE(i).width.y * along;
        field.gap = min(field.gap, away - halfWidth);
        if (away < halfWidth + texel) {
            field.cover = max(field.cover, saturate((halfWidth - away) / texel + 0.5f) -
                                               saturate(0.5f - (halfWidth + away) / texel));
            field.bulge = max(field.bulge, halfWidth * saturate(1.0f - square(away / (halfWidth + texel))));
        }
    }
    return field;
}

FORMULA LeafPlace locateOnLeaf(WITH_GUIDE IN(Canvas) canvas, int column, int row) {
    int binX = (2 * column + 1) * GUIDE_BINS / (2 * canvas.size);
    int binY = (2 * (canvas.size - row) - 1) * GUIDE_BINS / (2 * canvas.size);
    GuideBin bin = GUIDE_BIN(binY * GUIDE_BINS + binX);
    if (bin.inside == 0 && bin.first == bin.ends.y) {
        VeinField none = {0.0f, 0.0f, 0.0f};
        LeafPlace outside = {vec2(0.0f), 1.0f, 0.0f, 0u, 0.0f, -MARGIN_REACH, 0.0f, none, none, none};
        return outside;
    }
    vec2 origin = vec2(bin.leaf.x, bin.leaf.y);
    vec2 p = (texelUv(canvas, column, row) - origin) / canvas.bladeLength;
    vec2 centre = ((vec2(float(binX), float(binY)) + 0.5f) / float(GUIDE_BINS) - origin) / canvas.bladeLength;

    bool inside = bin.inside != 0;
    float nearest = square(MARGIN_REACH);
    for (int i = bin.first; i < bin.ends.x; ++i) {
        nearest = min(nearest, squaredDistance(GUIDE_LINE(i), p, placeAlong(GUIDE_LINE(i), p)));
        inside = inside != crosses(GUIDE_LINE(i), centre, p);
    }
    float margin = inside ? sqrt(nearest) : -sqrt(nearest);
    float texel = 1.0f / (float(canvas.size) * canvas.bladeLength);
    VeinField ribs =
        veinField(GUIDE bin.ends.x, bin.ends.y, p, texel + VEIN_SOFTNESS * ramp(0.0f, 0.01f, margin), RIB_REACH);
    // The blade runs a little way down the stalk, in a smooth union of the two (Quílez's quadratic minimum).
    float fillet = 0.018f * ramp(0.1f, 0.02f, p.y) * ramp(0.05f, 0.015f, abs(p.x) - 0.6f * max(-p.y, 0.0f)) *
                   ramp(0.0f, -0.1f, bin.stalkEnd);
    float near = max(fillet - abs(margin + ribs.gap), 0.0f);
    margin = mix(margin, max(margin, -ribs.gap), ramp(0.0f, 0.01f, fillet) * ramp(0.0f, 0.004f, near)) +
             0.25f * near * near / max(fillet, 1e-4f);
    // No margin is clean: it is nibbled and scuffed inward.
    uint seed = scramble(canvas.seed + uint(bin.leaf.w));
    if (abs(margin) < 0.02f) {
        float wear = abs(noise(p * 46.0f, seed + 30u)) * saturate(0.4f + noise(p * 9.0f, seed + 31u));
        margin -=
            0.0028f * wear * ramp(0.02f, 0.01f, abs(margin)) * ramp(0.0f, 0.12f, abs(p.x) + max(p.y, 0.0f) - 0.04f);
    }
    float blade = saturate(0.5f + margin / min(1.3f * texel, MARGIN_REACH));
    LeafPlace place = {p,
                       texel,
                       bin.leaf.z,
                       seed,
                       bin.stalkEnd,
                       margin,
                       max(blade, ribs.cover * ramp(0.06f, 0.03f, p.y) *
                                      saturate(0.5f + (p.y - bin.stalkEnd + 0.002f + 0.25f * p.x) / texel)),
                       ribs,
                       veinField(GUIDE bin.ends.y, bin.ends.z, p, texel + 0.25f * VEIN_SOFTNESS, VEINLET_REACH),
                       veinField(GUIDE bin.ends.z, bin.ends.w, p, texel, 0.0f)};
    return place;
}

END_SHARED
#endif
