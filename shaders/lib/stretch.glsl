// The millimetres that one unit of u and one of v span at this fragment.
vec2 uvSpan(vec3 position, vec2 uv) {
    mat2 screenToUv = mat2(dFdx(uv), dFdy(uv));
    mat2x3 uvToWorld = mat2x3(dFdx(position), dFdy(position)) * inverse(screenToUv);
    return determinant(screenToUv) == 0.0 ? vec2(1e9) : 1000.0 * vec2(length(uvToWorld[0]), length(uvToWorld[1]));
}
