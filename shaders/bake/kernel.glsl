// What every baking shader shares. An image is an array texture with one layer for each channel.
layout(local_size_x = 8, local_size_y = 8) in;

layout(binding = 0) uniform writeonly image2DArray result;

ivec2 here() { return ivec2(gl_GlobalInvocationID.xy); }
bool pastEdge() { return any(greaterThanEqual(here(), imageSize(result).xy)); }

float valueAt(sampler2DArray image, ivec2 texel, int channel) { return texelFetch(image, ivec3(texel, channel), 0).r; }

vec3 colourHere(sampler2DArray image) {
    return vec3(valueAt(image, here(), 0), valueAt(image, here(), 1), valueAt(image, here(), 2));
}

void store(int channel, float value) { imageStore(result, ivec3(here(), channel), vec4(value)); }

void storeColour(vec3 colour) {
    for (int channel = 0; channel < 3; ++channel) {
        store(channel, colour[channel]);
    }
}
