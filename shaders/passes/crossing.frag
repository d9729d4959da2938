// One beam's light that crosses a solid and comes out at each pixel, before the pigment there colours it.
#include "shaders/lib/blurred_irradiance.glsl"
#include "shaders/lib/flesh_layers.glsl"
#include "shaders/lib/surroundings.glsl"
#include "shaders/lib/thickness.glsl"

out vec4 result;

// A point on a solid, in light space.
struct Exit {
    vec3 place;
    vec3 normal;
    vec3 toEye;
    float ownLight; // The share of the beam that falls on it directly.
    float trace;    // In millimetres.
    int material;
};

struct Medium {
    vec3 attenuation;
    vec3 depth; // Of the pole that gives the tissue's reflectance.
};

vec3 byRadius(Surface surface, Trace trace, float facing) {
    vec3 sum = vec3(0.0);
    for (int tap = 0; tap < 4; ++tap) {
        sum += trace.weights[tap] * trace.lit[tap] * throughMaps(surface, trace.millimetres[tap]);
    }
    // Light that enters at a slant also comes out a little way round the terminator.
    return min(sum, roomToCross(surface)) * saturate(0.3 - 0.7 * facing);
}

// Light that has gone from one point of a surface to another.
struct Carried {
    vec3 onBall;   // As if both lay on a ball or a plane.
    vec3 parallel; // The same, weighted by how much more nearly opposite the two faces are than on a ball.
};

// The mixed normal derivative of e^(-σr)/r. Along a plane it is the dipole, and on a ball it is within a fifth of the
// exact diffusion solution. `facing` is the product of the cosines at the two ends, and `opposed` is minus that between
// the normals.
Carried carry(Medium medium, float away, float facing, float opposed) {
    vec3 fromPole = sqrt(away * away + medium.depth * medium.depth);
    vec3 direct = medium.attenuation * away;
    vec3 light = (0.5 / PI) * medium.depth * exp(-medium.attenuation * fromPole) *
                 (1.0 + medium.attenuation * fromPole + facing * direct * direct) / (fromPole * fromPole * fromPole);
    return Carried(light, light * max(opposed + 1.0 - 2.0 * facing, 0.0));
}

// A wide tap that happens to land right beside the exit would sparkle, so no tap counts for more than a good share.
void add(inout Carried sum, Carried tap, float area) {
    float weight = min(area, 0.13 / max(max(tap.onBall.r, tap.onBall.g), max(tap.onBall.b, 1e-12)));
    sum = Carried(sum.onBall + weight * tap.onBall, sum.parallel + weight * tap.parallel);
}

// What enters on the ray that passes `offset` metres beside the exit.
Carried fromBeside(Exit exit, Medium medium, vec2 offset) {
    vec3 beside = exit.place + vec3(offset, 0.0);
    vec2 place = inLayers(beside);
    ivec2 texel = layerTexel(place);
    vec4 entries = texelFetch(fleshEntries, texel, 0);
    vec3 normal = unpackNormal(texelFetch(entryPlace, texel, 0).xy);
    float cosine = max(-normal.z, 0.15);
    float texelSize = texelAt(exit.place.z, fleshEntries);
    float z = entries.x + dot(normal.xy, fract(place) - 0.5) * texelSize / cosine;
    float air = dot(entries.yzw - texelFetch(fleshExits, texel, 0).xyz,
                    step(entries.yzw, vec3(exit.place.z + length(offset) + 2.0 * texelSize)));
    vec3 way = exit.place - vec3(beside.xy * (halfWidthAt(z) / halfWidthAt(beside.z)), z + air);
    float away = length(way) + 1e-9;
    float inward = saturate(-dot(way, normal) / away);

    // Diffusion over the surface brings the light of neighbours that the camera sees, and takes the rest to be lit as
    // the exit is. Only what that misses is added here.
    float missed = max(max(ramp(0.15, -0.15, dot(normal, exit.toEye)), ramp(0.25, 0.6, inward)), step(1e-9, air)) *
                   saturate(1.0 - exit.ownLight / cosine);
    vec3 entering = texelFetch(entryLight, texel, 0).rgb * missed;
    Carried carried =
        carry(medium, 1000.0 * away, inward * saturate(dot(way, exit.normal) / away), -dot(normal, exit.normal));
    return entries.x < NO_FLESH ? Carried(entering * carried.onBall, entering * carried.parallel)
                                : Carried(vec3(0.0), vec3(0.0));
}

// Sums the light that enters all round, since a round body passes far less than a slab of the same depth. The same taps
// on a true slab say how much opposite faces must add for a slab to give the multipole exactly.
vec3 byGathering(Exit exit, vec2 dither) {
    const int taps = 10;
    const float covered = 0.97;
    vec3 attenuation = materials[exit.material].attenuation.rgb;
    Medium medium = Medium(attenuation, -log(materials[exit.material].reflectance.rgb) / attenuation);
    float slab = exit.trace * max(abs(exit.normal.z), 0.3);
    float longest = 1.0 / min(attenuation.r, min(attenuation.g, attenuation.b));
    float width = medium.depth.g + 0.7 * min(exit.trace, sqrt(2.0 * exit.trace * longest));
    Carried found = Carried(vec3(0.0), vec3(0.0));
    Carried onSlab = Carried(vec3(0.0), vec3(1e-12));
    for (int tap = 0; tap < taps; ++tap) {
        // The taps are spread as 1 / (r² + width²)^1.5, as light is that has crossed a clear slab.
        float beyond = 1.0 - covered * (float(tap) + dither.y) / float(taps);
        float radius = width * sqrt(1.0 / square(beyond) - 1.0);
        float angle = 2.0 * PI * (dither.x + 0.381966 * float(tap));
        float area = 2.0 * PI * covered * width * width / (float(taps) * beyond * beyond * beyond);
        add(found, fromBeside(exit, medium, 0.001 * radius * vec2(cos(angle), sin(angle))), area);
        float squared = radius * radius + slab * slab + 1e-9;
        add(onSlab, carry(medium, sqrt(squared), slab * slab / squared, 1.0), area);
    }
    vec3 gain = clamp((slabTransmits(exit.material, slab) - onSlab.onBall) / onSlab.parallel, vec3(-0.5),
                      3.5 / materials[exit.material].reflectance.rgb);
    return clamp(found.onBall + gain * found.parallel, 0.0, 1.0);
}

// The modified translucent shadow map (d'Eon et al. 2007): each Gaussian's blurred irradiance at the entry, weighted by
// how much of it gets this far. `light` is this beam's irradiance, and `share` its part of its light.
vec3 byBlurredIrradiance(Exit exit, vec2 uv, ivec2 texel, vec3 light, float share) {
    vec4 entry = texelFetch(entryPlace, texel, 0);
    vec3 normal = unpackNormal(entry.xy);
    float slab = exit.trace * mix(1.0, abs(exit.normal.z), saturate(-dot(normal, exit.normal)));
    float apart = distance(entry.zw, uv) * materials[exit.material].uvSide;
    float widest = gaussianOf(exit.material, GAUSSIAN_COUNT - 1).w;
    vec3 sum = vec3(0.0);
    vec3 total = vec3(1e-30);
    for (int index = 0; index < GAUSSIAN_COUNT; ++index) {
        vec4 gaussian = gaussianOf(exit.material, index);
        vec3 weight = gaussian.rgb * exp(-min(0.5 * slab * slab * (1.0 / gaussian.w - 1.0 / widest), 60.0));
        // What lies this close in texture space has been counted by the blur.
        sum += weight * saturate(apart / (6.0 * sqrt(gaussian.w))) * unweighted(levelAt(index + 1, entry.zw));
        total += weight;
    }
    // The levels hold the light of every lamp, and each beam takes its own part.
    float own = luminance(light * texelFetch(entryLight, texel, 0).rgb) * saturate(-normal.z);
    float part = frame.lampCount > 0 && !showsShares()
                     ? saturate(own / (luminance(unweighted(levelAt(0, entry.zw))) + 1e-6))
                     : share;
    // On the lit side, a trace of zero finds the point itself.
    float isOtherSide =
        max(ramp(0.0, 0.3, exit.normal.z), ramp(0.0, 2000.0 * texelAt(exit.place.z, entryPlace), exit.trace));
    return slabTransmits(exit.material, slab) * sum / total * (part * isOtherSide);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = depthAt(pixel);
    vec3 ray = rayThrough(gl_FragCoord.xy);
    vec3 position = frame.eye.xyz + ray * depth;
    if (translucencyOf(materialAt(pixel)) != SOLID || beamShare(position) == 0.0) {
        discard;
    }
    Surface surface = surfaceAt(pixel);
    mat3 turn = mat3(beam.worldToLight);
    vec3 toLight = toLightFrom(position);
    float facing = dot(surface.smoothNormal, toLight);
    Trace trace = traceFlesh(inLight(position), turn * surface.smoothNormal, tapOffset(pixel));
    Exit exit = Exit(inLight(position), turn * surface.smoothNormal, turn * -normalize(ray),
                     saturate(facing) * lightVisibility(position, surface.smoothNormal),
                     dot(trace.millimetres, trace.weights), surface.material);
    vec3 entered = position + toLight * (0.001 * exit.trace);
    vec3 light = beamIrradiance(position) * pastSurroundings(entered, toLight);

    vec3 crossed = frame.view == VIEW_TRACE ? light * exit.trace : light * byRadius(surface, trace, facing);
#ifdef PROFILES
    if (hasProfile(exit.material) && frame.view != VIEW_TRACE) {
        ivec2 texel = layerTexel(trace.place);
#ifdef HERO
        if (diffusionOf(exit.material) == TEXTURE_DIFFUSION &&
            int(255.0 * texelFetch(entryLight, texel, 0).a + 0.5) == exit.material) {
            result = vec4(byBlurredIrradiance(exit, surface.uv, texel, light, beamShare(position)), 0.0);
            return;
        }
#endif
        crossed = light * byGathering(exit, orderedPair(pixel));
    }
#endif
    result = vec4(crossed, 0.0);
}
