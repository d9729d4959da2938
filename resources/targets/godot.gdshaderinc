// The body of every shader of {{name}}. Each defines any of CUT_OUT, TWO_SIDED, FLESH and BILLBOARD first.

uniform sampler2D albedo_map : source_color, filter_linear_mipmap_anisotropic;
uniform sampler2D normal_map : hint_normal, filter_linear_mipmap_anisotropic;
uniform sampler2D orm_map : hint_default_white, filter_linear_mipmap_anisotropic;
uniform sampler2D transmission_map : source_color, hint_default_black, filter_linear_mipmap_anisotropic;
uniform sampler2D emissive_map : source_color, hint_default_black, filter_linear_mipmap_anisotropic;
uniform float translucency : hint_range(0.0, 2.0) = 1.0;
uniform float glow = 0.0;
uniform float wind_strength : hint_range(0.0, 4.0) = 0.0;
uniform float wind_heading : hint_range(0.0, 360.0) = 0.0;
uniform float plant_height = 1.0;

#ifdef TWO_SIDED
uniform sampler2D underside_map : source_color, filter_linear_mipmap_anisotropic;
uniform bool rounded_normals = false;
#endif

#ifdef FLESH
uniform float scattering : hint_range(0.0, 1.0) = 0.25;
#endif

#ifdef CUT_OUT
// Mipmaps average thin shapes to below the cut-off, so alpha is raised by this share for each mip level.
uniform float mip_coverage : hint_range(0.0, 1.0) = 0.25;
#endif

void vertex() {
	// CUSTOM0 holds flutter, phase and bend. Every period divides the hour at which TIME wraps.
	vec3 downwind = vec3(cos(radians(wind_heading)), 0.0, sin(radians(wind_heading)));
	float seconds = TIME - 0.1 * dot(MODEL_MATRIX[3].xyz, downwind);
	float gust = 0.4 + 0.4 * sin(TAU * 0.2 * seconds) + 0.2 * sin(TAU * 0.45 * seconds);
	float sway = 0.02 * plant_height * CUSTOM0.z * gust;
	float flutter = min(0.02, 0.01 * plant_height) * CUSTOM0.x * sin(TAU * (1.5 * seconds + CUSTOM0.y));
	vec3 local_downwind = normalize((vec4(downwind, 0.0) * MODEL_MATRIX).xyz);
	VERTEX += wind_strength * (sway * local_downwind + flutter * NORMAL);
}

void fragment() {
	vec4 top = texture(albedo_map, UV);
	vec3 colour = top.rgb;

#ifdef TWO_SIDED
	vec3 underside = texture(underside_map, UV).rgb;
	if (!FRONT_FACING) {
		colour = underside;
		// The engine has flipped the normal; a second flip cancels it.
		NORMAL = rounded_normals ? -NORMAL : NORMAL;
	}
#endif

#ifdef CUT_OUT
	vec2 texel = UV * vec2(textureSize(albedo_map, 0));
	float footprint = max(length(dFdx(texel)), length(dFdy(texel)));
	ALPHA = min(top.a * (1.0 + mip_coverage * log2(max(footprint, 1.0))), 1.0);
	ALPHA_SCISSOR_THRESHOLD = 0.5;
#endif

#ifdef BILLBOARD
	// Only the plane that faces the eye shows. All three vectors are in view space.
	vec3 up = VIEW_MATRIX[1].xyz;
	if (dot(NORMAL, VIEW) <= 0.92 * length(VIEW - up * dot(VIEW, up))) {
		ALPHA = 0.0;
	}
#endif

#ifdef FLESH
	SSS_STRENGTH = scattering;
#endif

	vec3 orm = texture(orm_map, UV).rgb;
	ALBEDO = colour;
	AO = orm.r;
	ROUGHNESS = orm.g;
	NORMAL_MAP = texture(normal_map, UV).rgb;
	EMISSION = glow * texture(emissive_map, UV).rgb;
	// The engine multiplies backlight by the albedo, and leaves out the cosine, whose mean is a half.
	BACKLIGHT = 0.5 * translucency * texture(transmission_map, UV).rgb / max(colour, vec3(0.01));
}
