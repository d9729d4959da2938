// Puts a vertex of a prop in its place. The plant stands where it is.
#ifdef PROP

layout(location = 4) in vec4 copy;
layout(location = 5) in float openSky;

vec3 turned(vec3 v) { return vec3(copy.z * v.x - copy.w * v.z, length(copy.zw) * v.y, copy.w * v.x + copy.z * v.z); }
vec3 placed(vec3 position) { return turned(position) + vec3(copy.x, 0.0, copy.y); }

#else

vec3 placed(vec3 position) { return position; }

#endif
