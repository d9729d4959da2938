shader_type spatial;
render_mode cull_back;

#define FLESH
#include "{{name}}.gdshaderinc"
