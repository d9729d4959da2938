#ifndef SHARED_GRADIENT
#define SHARED_GRADIENT
#include "shaders/shared/prelude.glsl"
BEGIN_SHARED

const int MAX_GRADIENT_STOPS = 8;

struct Gradient {
    vec4 stops[MAX_GRADIENT_STOPS]; // Linear colour in x, y and z; position in w.
    int count;
    int padding0;
    int padding1;
    int padding2;
};

FORMULA vec3 colourAt(IN(Gradient) gradient, float position) {
    vec3 colour = vec3(gradient.stops[0]);
    UNROLLED
    for (int i = 1; i < MAX_GRADIENT_STOPS; ++i) {
        float from = gradient.stops[i - 1].w;
        float reached = ramp(from, max(gradient.stops[i].w, from + 0.002f), position);
        colour = mix(colour, vec3(gradient.stops[i]), reached * saturate(float(gradient.count - i)));
    }
    return colour;
}

END_SHARED
#endif
