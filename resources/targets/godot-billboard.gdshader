shader_type spatial;
render_mode cull_back;

#define CUT_OUT
#define BILLBOARD
#include "{{name}}.gdshaderinc"
