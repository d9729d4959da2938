"""Writes a mirrored, textured box, 20 cm wide, 10 tall and 5 deep, as the GLB that follows "--", with its picture embedded."""

import sys

import bpy

bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.mesh.primitive_cube_add(size=1, location=(3, 2, 1))
box = bpy.context.object
box.scale = (0.2, -0.05, 0.1)

picture = bpy.data.images.new("peel", 8, 8)
picture.pixels = [1, 0, 0, 1] * 32 + [0, 1, 0, 1] * 32
material = bpy.data.materials.new("Fruit Peel")
material.use_nodes = True
texture = material.node_tree.nodes.new("ShaderNodeTexImage")
texture.image = picture
material.node_tree.links.new(texture.outputs[0], material.node_tree.nodes["Principled BSDF"].inputs["Base Color"])
box.data.materials.append(material)

# A second, unmirrored box lies behind it.
other = box.copy()
other.scale = (0.2, 0.01, 0.1)
other.location.y += 0.055
bpy.context.scene.collection.objects.link(other)
other.data = box.data.copy()
other.data.materials[0] = bpy.data.materials.new("Wall")

# Debian's Blender asks numpy for a name that numpy has dropped.
import numpy

numpy.bool = bool
bpy.ops.export_scene.gltf(filepath=sys.argv[-1])
