// Unit vectors in two numbers (Cigolle et al. 2014).
vec2 foldOver(vec2 p) { return (1.0 - abs(p.yx)) * vec2(p.x >= 0.0 ? 1.0 : -1.0, p.y >= 0.0 ? 1.0 : -1.0); }

vec2 packNormal(vec3 n) {
    n /= abs(n.x) + abs(n.y) + abs(n.z);
    return 0.5 + 0.5 * (n.z >= 0.0 ? n.xy : foldOver(n.xy));
}

vec3 unpackNormal(vec2 stored) {
    vec2 p = 2.0 * stored - 1.0;
    float z = 1.0 - abs(p.x) - abs(p.y);
    return normalize(vec3(z >= 0.0 ? p : foldOver(p), z));
}
