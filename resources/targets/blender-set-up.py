"""Imports the plant that lies beside this file, with translucent materials.

Run `blender --python {{name}}_blender.py`, or open this file in Blender's text editor and press Run Script.
"""

import json
import math
from pathlib import Path

import bpy

opened = bpy.data.texts.get(Path(__file__).name)
FOLDER = Path(bpy.path.abspath(opened.filepath) if opened else __file__).resolve().parent
MANIFEST = json.loads((FOLDER / "{{name}}_manifest.json").read_text(encoding="utf-8"))
COLOUR_MAPS = ("albedo", "transmission", "underside", "emissive")


class Shader:
    def __init__(self, material, entry):
        material.use_nodes = True
        self.tree = material.node_tree
        self.tree.nodes.clear()
        self.entry = entry

    def node(self, kind, inputs=(), **settings):
        """`inputs` holds sockets or values, by name or by number."""
        node = self.tree.nodes.new("ShaderNode" + kind)
        count = len(self.tree.nodes)
        node.location = (320 * (count // 3), -420 * (count % 3))
        for name, value in settings.items():
            setattr(node, name, value)
        for name, value in dict(inputs).items():
            if isinstance(value, bpy.types.NodeSocket):
                self.tree.links.new(value, node.inputs[name])
            else:
                node.inputs[name].default_value = value
        return node.outputs

    def map(self, name):
        image = bpy.data.images.load(str(FOLDER / self.entry["maps"][name]), check_existing=True)
        image.alpha_mode = "CHANNEL_PACKED"
        if name not in COLOUR_MAPS:
            image.colorspace_settings.is_data = True
        return self.node("TexImage", image=image)

    def add(self, first, second):
        return self.node("AddShader", {0: first, 1: second})[0]


def flesh(shader, colour, normal):
    # In pale flesh a random walk goes about six free paths before it fades, and Cycles divides the radius by 4 pi.
    radius = [0.001 * 4 * math.pi / 6 * band for band in shader.entry["scatter_mm"]]
    inputs = {"Color": colour, "Radius": radius, "Scale": 1, "Normal": normal}
    fixed = "RANDOM_WALK_FIXED_RADIUS" if bpy.app.version < (4, 0) else "RANDOM_WALK"
    return shader.node("SubsurfaceScattering", inputs, falloff=fixed)[0]


def highlights(shader, normal):
    """Wax and hair keep a plant from becoming a mirror at a grazing angle."""
    inputs = {"Base Color": (0, 0, 0, 1), "Roughness": shader.map("roughness")["Color"], "Normal": normal,
              "Specular" if bpy.app.version < (4, 0) else "Specular IOR Level": 1}
    return shader.node("MixShader", {0: 0.22, 2: shader.node("BsdfPrincipled", inputs)[0]})[0]


def turned_away(shader):
    """1 on all billboards but the one that faces the eye."""
    geometry = shader.node("NewGeometry")
    level = shader.node("VectorMath", {0: geometry["Incoming"], 1: (0.92, 0.92, 0)}, operation="MULTIPLY")[0]
    least = shader.node("VectorMath", {0: level}, operation="LENGTH")["Value"]
    facing = shader.node("VectorMath", {0: geometry["Incoming"], 1: geometry["Normal"]}, operation="DOT_PRODUCT")["Value"]
    aslant = shader.node("Math", {0: facing, 1: least}, operation="LESS_THAN")[0]
    return shader.node("Math", {0: aslant, 1: geometry["Backfacing"]}, operation="MAXIMUM")[0]


def surface_of(shader):
    entry = shader.entry
    albedo = shader.map("albedo")
    colour = albedo["Color"]
    back = shader.node("NewGeometry")["Backfacing"]
    if "underside" in entry["maps"]:
        colour = shader.node("MixRGB", {0: back, 1: colour, 2: shader.map("underside")["Color"]})[0]
    normal = shader.node("NormalMap", {"Color": shader.map("normal")["Color"]})[0]
    if entry["is_flesh"]:
        # Gills and warts are baked flat, so Cycles cannot find the shade between them.
        colour = shader.node("MixRGB", {0: 0.35, 1: colour, 2: shader.map("ao")["Color"]}, blend_type="MULTIPLY")[0]
        surface = flesh(shader, colour, normal)
    else:
        surface = shader.node("BsdfDiffuse", {"Color": colour, "Normal": normal})[0]
    if not entry["is_billboard"]:
        surface = shader.add(surface, highlights(shader, normal))
    if entry["is_foliage"] or entry["is_billboard"]:
        inputs = {"Color": shader.map("transmission")["Color"], "Normal": normal}
        surface = shader.add(surface, shader.node("BsdfTranslucent", inputs)[0])
    if "emissive" in entry["maps"]:
        inputs = {"Color": shader.map("emissive")["Color"], "Strength": entry["glow"]}
        surface = shader.add(surface, shader.node("Emission", inputs)[0])
    if entry["is_cut_out"]:
        alpha = albedo["Alpha"]
        if entry["is_billboard"]:
            alpha = shader.node("Math", {0: alpha, 1: turned_away(shader)}, operation="SUBTRACT")[0]
        shown = shader.node("Math", {0: alpha, 1: 0.5}, operation="GREATER_THAN")[0]
        surface = shader.node("MixShader", {0: shown, 1: shader.node("BsdfTransparent")[0], 2: surface})[0]
    return surface


def make_material(entry):
    material = bpy.data.materials.get(entry["name"]) or bpy.data.materials.new(entry["name"])
    shader = Shader(material, entry)
    shader.node("OutputMaterial", {"Surface": surface_of(shader)})
    if entry["is_cut_out"] and bpy.app.version < (4, 2):
        material.blend_method = material.shadow_method = "CLIP"
    return material


def main():
    materials = [make_material(entry) for entry in MANIFEST["materials"]]
    bpy.ops.object.select_all(action="DESELECT")
    bpy.ops.import_scene.fbx(filepath=str(FOLDER / MANIFEST["mesh"]))
    # Blender cuts long names short, so the objects are told apart by their sizes. Only the collision shape is bare.
    meshes = sorted((item for item in bpy.context.selected_objects if item.type == "MESH"),
                    key=lambda item: (not item.data.materials, -len(item.data.polygons)))
    for level, placed in zip(MANIFEST["levels"], meshes):
        for slot in level["slots"]:
            plain = placed.data.materials[slot["slot"]]
            placed.data.materials[slot["slot"]] = materials[slot["material_index"]]
            if plain.users == 0:
                bpy.data.materials.remove(plain)
        placed.visible_shadow = not level["is_billboard"]
    for placed in meshes[1:]:
        placed.hide_render = True
        placed.hide_set(True)
    # Light has many cards to pass on its way through a crown.
    cycles = bpy.context.scene.cycles
    cycles.transparent_max_bounces = max(cycles.transparent_max_bounces, 128)


main()
