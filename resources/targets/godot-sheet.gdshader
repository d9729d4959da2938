shader_type spatial;
render_mode cull_disabled;

#define CUT_OUT
#define TWO_SIDED
#include "{{name}}.gdshaderinc"
