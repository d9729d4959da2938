"""Run by Blender: imports each mesh file named after `--`, and prints what arrived as a line of JSON."""
import json
import os
import sys

import bpy
import numpy

numpy.bool = bool  # Blender 3.4's glTF importer still asks for it.


def values(collection, name, width, kind=numpy.float32):
    array = numpy.empty(len(collection) * width, kind)
    collection.foreach_get(name, array)
    return array.reshape(-1, width)


def image_behind(socket):
    node = socket.links[0].from_node if socket.links else None
    if node is None or node.type == "TEX_IMAGE":
        # An image that cannot be found has no size.
        return node and node.image.size[0] > 0 and (node.image.packed_file is not None or os.path.dirname(
            os.path.realpath(bpy.path.abspath(node.image.filepath))))
    return next(filter(None, map(image_behind, node.inputs)), None)


def describe(placed):
    mesh = placed.data
    matrix = numpy.array(placed.matrix_world)
    points = values(mesh.vertices, "co", 3) @ matrix[:3, :3].T + matrix[:3, 3]
    slots = values(mesh.polygons, "material_index", 1, numpy.int32).ravel()
    materials = {}
    for slot, material in enumerate(mesh.materials):
        shader = next(node for node in material.node_tree.nodes if node.type == "BSDF_PRINCIPLED")
        materials[material.name] = {name: image_behind(shader.inputs[name]) for name in ("Base Color", "Normal", "Roughness", "Alpha")}
        materials[material.name]["triangles"] = int((slots == slot).sum())
    return {
        "corners": len(mesh.loops),
        "low": points.min(0).tolist(),
        "high": points.max(0).tolist(),
        "mean_uvs": [values(layer.data, "uv", 2).mean(0, dtype=numpy.float64).tolist() for layer in mesh.uv_layers],
        "materials": materials,
    }


for path in sys.argv[sys.argv.index("--") + 1:]:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    importer = {".fbx": bpy.ops.import_scene.fbx, ".obj": bpy.ops.wm.obj_import}.get(os.path.splitext(path)[1], bpy.ops.import_scene.gltf)
    importer(filepath=path)
    objects = sorted((item for item in bpy.data.objects if item.type == "MESH"), key=lambda item: item.name)
    print("RESULT", json.dumps([describe(placed) for placed in objects]))
