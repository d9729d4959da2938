shader_type spatial;
render_mode cull_back;

#include "{{name}}.gdshaderinc"
