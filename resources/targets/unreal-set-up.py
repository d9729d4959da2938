"""Imports {{name}} into Unreal Engine 5. Run it with Tools > Execute Python Script."""

import contextlib
import json
import pathlib
import re

import unreal

NAME = "{{name}}"
SOURCE = pathlib.Path(__file__).resolve().parent
DESTINATION = "/Game/Understory/" + NAME.replace(".", "_")
CLIP = 0.5

Assets = unreal.EditorAssetLibrary
Compression = unreal.TextureCompressionSettings
Graph = unreal.MaterialEditingLibrary
Pin = unreal.MaterialProperty
Sampler = unreal.MaterialSamplerType

# Whether a map is sRGB, its compression, and the sampler that goes with both.
COLOUR = (True, Compression.TC_DEFAULT, Sampler.SAMPLERTYPE_COLOR)
ENCODINGS = {
    "normal": (False, Compression.TC_NORMALMAP, Sampler.SAMPLERTYPE_NORMAL),
    "orm": (False, Compression.TC_MASKS, Sampler.SAMPLERTYPE_MASKS),
}


def require(done, what):
    if not done:
        raise RuntimeError(f"{NAME}: could not {what}")


def import_file(file, kind, factory, options=None):
    task = unreal.AssetImportTask()
    task.set_editor_properties({
        "filename": str(SOURCE / file),
        "destination_path": DESTINATION,
        "destination_name": pathlib.Path(file).stem.replace(".", "_"),
        "factory": factory,
        "options": options,
        "automated": True,
        "replace_existing": True,
        "replace_existing_settings": True,
    })
    unreal.AssetToolsHelpers.get_asset_tools().import_asset_tasks([task])
    assets = [Assets.load_asset(path) for path in task.get_editor_property("imported_object_paths")]
    assets = [asset for asset in assets if isinstance(asset, kind)]
    require(assets, f"import {file}")
    return assets[0]


def import_texture(file, **settings):
    texture = import_file(file, unreal.Texture2D, unreal.TextureFactory())
    texture.set_editor_properties({"virtual_texture_streaming": False, "flip_green_channel": False, **settings})
    return texture


def import_wind(wind):
    for key, compression in (("pivots", Compression.TC_HDR), ("axes", Compression.TC_VECTOR_DISPLACEMENTMAP)):
        import_texture(wind[key], srgb=False, compression_settings=compression, never_stream=True,
                       filter=unreal.TextureFilter.TF_NEAREST,
                       mip_gen_settings=unreal.TextureMipGenSettings.TMGS_NO_MIPMAPS)


def add_node(material, kind, inputs=None, **settings):
    """Returns the node's first output. An output is a node and a pin's name."""
    node = Graph.create_material_expression(material, kind)
    node.set_editor_properties(settings)
    for pin, output in (inputs or {}).items():
        require(Graph.connect_material_expressions(*output, node, pin), f"connect {kind.__name__}")
    return node, ""


def add_map(material, entry, suffix):
    srgb, compression, sampler = ENCODINGS.get(suffix, COLOUR)
    texture = import_texture(entry["maps"][suffix], srgb=srgb, compression_settings=compression,
                             do_scale_mips_for_alpha_coverage=suffix == "albedo" and entry["is_cut_out"],
                             alpha_coverage_thresholds=unreal.Vector4(0, 0, 0, CLIP))
    node, _ = add_node(material, unreal.MaterialExpressionTextureSample, texture=texture, sampler_type=sampler)
    return node


def connect(output, pin):
    require(Graph.connect_material_property(*output, pin), f"connect {pin}")


def faces_eye(material):
    """1 on the one billboard that should show, and 0 or -1 on the others."""
    normal = add_node(material, unreal.MaterialExpressionVertexNormalWS)
    to_eye = add_node(material, unreal.MaterialExpressionCameraVectorWS)
    level = add_node(material, unreal.MaterialExpressionComponentMask, {"": to_eye}, r=True, g=True, b=False, a=False)
    squared = add_node(material, unreal.MaterialExpressionDotProduct, {"A": level, "B": level})
    length = add_node(material, unreal.MaterialExpressionSquareRoot, {"": squared})
    least = add_node(material, unreal.MaterialExpressionMultiply, {"A": length}, const_b=0.92)
    facing = add_node(material, unreal.MaterialExpressionDotProduct, {"A": normal, "B": to_eye})
    margin = add_node(material, unreal.MaterialExpressionSubtract, {"A": facing, "B": least})
    return add_node(material, unreal.MaterialExpressionCeil, {"": margin})


def wire_colour(material, entry):
    albedo = add_map(material, entry, "albedo")
    colour = (albedo, "RGB")
    if "underside" in entry["maps"]:
        side = add_node(material, unreal.MaterialExpressionTwoSidedSign)
        is_front = add_node(material, unreal.MaterialExpressionMax, {"A": side}, const_b=0.0)
        underside = (add_map(material, entry, "underside"), "RGB")
        colour = add_node(material, unreal.MaterialExpressionLinearInterpolate,
                          {"A": underside, "B": colour, "Alpha": is_front})
    connect(colour, Pin.MP_BASE_COLOR)
    if entry["is_cut_out"]:
        mask = (albedo, "A")
        if entry["is_billboard"]:
            mask = add_node(material, unreal.MaterialExpressionMultiply, {"A": mask, "B": faces_eye(material)})
        connect(mask, Pin.MP_OPACITY_MASK)


def wire_surface(material, entry):
    if "normal" in entry["maps"]:
        normal = (add_map(material, entry, "normal"), "RGB")
        if entry["is_rounded"]:
            # The engine flips the normal on back faces; a second flip cancels it.
            side = add_node(material, unreal.MaterialExpressionTwoSidedSign)
            normal = add_node(material, unreal.MaterialExpressionMultiply, {"A": normal, "B": side})
        connect(normal, Pin.MP_NORMAL)
    if "orm" in entry["maps"]:
        orm = add_map(material, entry, "orm")
        connect((orm, "R"), Pin.MP_AMBIENT_OCCLUSION)
        connect((orm, "G"), Pin.MP_ROUGHNESS)


def wire_light(material, entry):
    if transmits(entry):
        connect((add_map(material, entry, "transmission"), "RGB"), Pin.MP_SUBSURFACE_COLOR)
        if entry["is_flesh"]:
            # Under the Subsurface model, Opacity is the density of the solid.
            connect(add_node(material, unreal.MaterialExpressionConstant, r=0.5), Pin.MP_OPACITY)
    if "emissive" in entry["maps"]:
        emissive = (add_map(material, entry, "emissive"), "RGB")
        glow = add_node(material, unreal.MaterialExpressionMultiply, {"A": emissive}, const_b=entry["glow"])
        connect(glow, Pin.MP_EMISSIVE_COLOR)


def transmits(entry):
    return "transmission" in entry["maps"] and not entry["is_opaque"]


def shading_model(entry):
    models = unreal.MaterialShadingModel
    if not transmits(entry):
        return models.MSM_DEFAULT_LIT
    return models.MSM_SUBSURFACE if entry["is_flesh"] else models.MSM_TWO_SIDED_FOLIAGE


def empty_material(name):
    path = f"{DESTINATION}/{name}"
    if not Assets.does_asset_exist(path):
        tools = unreal.AssetToolsHelpers.get_asset_tools()
        return tools.create_asset(name, DESTINATION, unreal.Material, unreal.MaterialFactoryNew())
    material = Assets.load_asset(path)
    # Some engine versions delete only every other node in one call.
    for _ in range(Graph.get_num_material_expressions(material)):
        Graph.delete_all_material_expressions(material)
    return material


def make_material(entry):
    material = empty_material(entry["name"].replace(".", "_"))
    material.set_editor_properties({
        "shading_model": shading_model(entry),
        "blend_mode": unreal.BlendMode.BLEND_MASKED if entry["is_cut_out"] else unreal.BlendMode.BLEND_OPAQUE,
        "opacity_mask_clip_value": CLIP,
        "two_sided": entry["is_foliage"] or (entry["is_opaque"] and entry["is_cut_out"]),
        "used_with_instanced_static_meshes": True,
    })
    wire_colour(material, entry)
    wire_surface(material, entry)
    wire_light(material, entry)
    Graph.layout_material_expressions(material)
    Graph.recompile_material(material)
    return material


@contextlib.contextmanager
def without_interchange():
    """Interchange would take over a second import of the mesh, and ignore its options."""
    flag = "Interchange.FeatureFlags.Import.FBX"
    was_on = unreal.SystemLibrary.get_console_variable_bool_value(flag)
    unreal.SystemLibrary.execute_console_command(None, f"{flag} 0")
    try:
        yield
    finally:
        unreal.SystemLibrary.execute_console_command(None, f"{flag} {int(was_on)}")


def import_mesh(file, levels):
    options = unreal.FbxImportUI()
    options.set_editor_properties({
        "automated_import_should_detect_type": False,
        "mesh_type_to_import": unreal.FBXImportType.FBXIT_STATIC_MESH,
        "import_mesh": True,
        "import_as_skeletal": False,
        "import_materials": False,
        "import_textures": False,
        "lod_number": 0,
        "auto_compute_lod_distances": False,
        **{f"lod_distance{level['index']}": level["from_screen"] for level in levels},
    })
    options.get_editor_property("static_mesh_import_data").set_editor_properties({
        "convert_scene": True,
        "convert_scene_unit": True,
        "import_mesh_lo_ds": True,
        "combine_meshes": False,
        "build_nanite": False,
        "auto_generate_collision": False,
        "one_convex_hull_per_ucx": True,
        "generate_lightmap_u_vs": False,
        "normal_import_method": unreal.FBXNormalImportMethod.FBXNIM_IMPORT_NORMALS,
        "vertex_color_import_option": unreal.VertexColorImportOption.REPLACE,
    })
    with without_interchange():
        return import_file(file, unreal.StaticMesh, unreal.FbxFactory(), options)


def slot_key(name):
    return re.sub(r"\W", "_", str(name)).lower()


def assign_materials(mesh, entries):
    materials = {slot_key(entry["name"]): make_material(entry) for entry in entries}
    slots = [slot.get_editor_property("material_slot_name") for slot in mesh.get_editor_property("static_materials")]
    for index, slot in enumerate(slots):
        if slot_key(slot) in materials:
            mesh.set_material(index, materials[slot_key(slot)])
        else:
            unreal.log_warning(f"{NAME}: the export has no material for the slot {slot}")


def set_levels(mesh, levels):
    editor = unreal.get_editor_subsystem(unreal.StaticMeshEditorSubsystem)
    require(mesh.get_num_lods() == len(levels), f"import all {len(levels)} levels of detail")
    for index, level in enumerate(levels):
        settings = editor.get_lod_build_settings(mesh, index)
        settings.set_editor_property("use_full_precision_u_vs", True)
        editor.set_lod_build_settings(mesh, index, settings)
        for section in range(mesh.get_num_sections(index)):
            editor.enable_section_cast_shadow(mesh, not level["is_billboard"], index, section)
    # A second import may keep the first one's screen sizes. Early versions of the engine lack this call.
    if hasattr(editor, "set_lod_screen_sizes"):
        require(editor.set_lod_screen_sizes(mesh, [level["from_screen"] for level in levels]), "set the screen sizes")


def main():
    manifest = json.loads((SOURCE / f"{NAME}_manifest.json").read_text(encoding="utf-8"))
    mesh = import_mesh(manifest["mesh"], manifest["levels"])
    assign_materials(mesh, manifest["materials"])
    set_levels(mesh, manifest["levels"])
    if "wind" in manifest:
        import_wind(manifest["wind"])
    require(Assets.save_directory(DESTINATION, only_if_is_dirty=False), f"save {DESTINATION}")
    unreal.log(f"{NAME} is in {DESTINATION}")


main()
