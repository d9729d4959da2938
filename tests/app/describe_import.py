"""Run by Blender: imports the mesh file named last on the command line, and prints what arrived as JSON."""
import json
import os
import sys

import bpy
import numpy

bpy.ops.wm.read_factory_settings(use_empty=True)
path = sys.argv[-1]
(bpy.ops.import_scene.fbx if path.endswith(".fbx") else bpy.ops.wm.obj_import)(filepath=path)


def values(collection, name, width, kind=numpy.float32):
    array = numpy.empty(len(collection) * width, kind)
    collection.foreach_get(name, array)
    return array.reshape(-1, width)


def image_behind(socket):
    node = socket.links[0].from_node if socket.links else None
    if node and node.type == "NORMAL_MAP":
        return image_behind(node.inputs["Color"])
    # An image that cannot be found has no size.
    return os.path.realpath(bpy.path.abspath(node.image.filepath)) if node and node.image.size[0] > 0 else None


objects = [o for o in bpy.context.scene.objects if o.type == "MESH"]
mesh = objects[0].data
matrix = numpy.array(objects[0].matrix_world)
points = values(mesh.vertices, "co", 3) @ matrix[:3, :3].T + matrix[:3, 3]
slots = values(mesh.polygons, "material_index", 1, numpy.int32).ravel()
materials = {}
for slot, material in enumerate(mesh.materials):
    shader = next(node for node in material.node_tree.nodes if node.type == "BSDF_PRINCIPLED")
    materials[material.name] = {name: image_behind(shader.inputs[name]) for name in ("Base Color", "Normal", "Roughness", "Alpha")}
    materials[material.name]["triangles"] = int((slots == slot).sum())

print("RESULT", json.dumps({
    "objects": len(objects),
    "corners": len(mesh.loops),
    "low": points.min(0).tolist(),
    "high": points.max(0).tolist(),
    "mean_uv": values(mesh.uv_layers[0].data, "uv", 2).mean(0, dtype=numpy.float64).tolist(),
    "materials": materials,
}))
