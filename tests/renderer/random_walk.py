"""Renders a mesh with Cycles' random walk, under a sun of irradiance 1, and saves linear RGBA floats, top row first."""

import json
import math
import sys

import bpy
import numpy
from mathutils import Vector

job = json.loads(sys.argv[-1])


def z_up(vector):
    return Vector((vector[0], -vector[2], vector[1]))


def radius_for(colour, attenuation):
    """The node's radius at which diffuse light fades as fast as in the tissue, which has `attenuation` per mm."""
    # Van de Hulst's single-scattering albedo for a colour, then the root of albedo * atanh(k) / k = 1.
    albedo = 1 - (4.09712 + 4.20863 * colour - math.sqrt(9.59217 + 41.6808 * colour + 17.7126 * colour**2)) ** 2
    low, high = 1e-6, 1 - 1e-9
    for _ in range(50):
        k = (low + high) / 2
        low, high = (k, high) if albedo * math.atanh(k) / k < 1 else (low, k)
    return 4 * math.pi * 0.001 * k / attenuation


def add(data, position, backward):
    placed = bpy.data.objects.new(data.name, data)
    placed.location = position
    placed.rotation_euler = backward.to_track_quat("Z", "Y").to_euler()
    bpy.context.scene.collection.objects.link(placed)
    return placed


bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.wm.obj_import(filepath=job["mesh"])
scene = bpy.context.scene

material = bpy.data.materials.new("tissue")
material.use_nodes = True
walk = material.node_tree.nodes.new("ShaderNodeSubsurfaceScattering")
walk.falloff = "RANDOM_WALK_FIXED_RADIUS"
walk.inputs["Color"].default_value = (*job["colour"], 1)
walk.inputs["Scale"].default_value = 1
walk.inputs["Radius"].default_value = list(map(radius_for, job["colour"], job["attenuation"]))
material.node_tree.links.new(walk.outputs[0], material.node_tree.nodes["Material Output"].inputs["Surface"])
scene.objects[0].data.materials.clear()
scene.objects[0].data.materials.append(material)

sun = bpy.data.lights.new("sun", "SUN")
sun.energy, sun.angle = 1, 0
add(sun, Vector(), z_up(job["toSun"]))
camera = bpy.data.cameras.new("camera")
camera.angle, camera.clip_start = math.radians(job["fieldOfView"]), 1e-3
scene.camera = add(camera, z_up(job["eye"]), z_up(job["backward"]))

scene.render.engine = "CYCLES"
scene.render.film_transparent = True
scene.render.resolution_x = scene.render.resolution_y = job["size"]
scene.cycles.samples = job["samples"]
scene.cycles.use_denoising = scene.cycles.use_adaptive_sampling = False
scene.cycles.sample_clamp_indirect = 0
scene.render.image_settings.file_format = "OPEN_EXR"
scene.render.filepath = job["output"] + ".exr"
bpy.ops.render.render(write_still=True)

pixels = numpy.array(bpy.data.images.load(scene.render.filepath).pixels, numpy.float32)
pixels.reshape(job["size"], job["size"], 4)[::-1].tofile(job["output"])
