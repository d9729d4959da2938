"""Run by Blender: runs an export's set-up script, and renders it with Cycles. Saves linear RGBA floats, top row first."""

import json
import math
import runpy
import sys

import bpy
import numpy
from mathutils import Vector

job = json.loads(sys.argv[-1])


def z_up(vector):
    return Vector((vector[0], -vector[2], vector[1]))


def add(data, position, backward):
    placed = bpy.data.objects.new(data.name, data)
    placed.location = position
    placed.rotation_euler = backward.to_track_quat("Z", "Y").to_euler()
    bpy.context.scene.collection.objects.link(placed)
    return placed


bpy.ops.wm.read_factory_settings(use_empty=True)
if job["script"].endswith(".py"):
    runpy.run_path(job["script"])
else:
    numpy.bool = bool  # Blender 3.4's glTF importer still asks for it.
    (bpy.ops.import_scene.fbx if job["script"].endswith(".fbx") else bpy.ops.import_scene.gltf)(filepath=job["script"])
scene = bpy.context.scene

sun = bpy.data.lights.new("sun", "SUN")
sun.energy, sun.color, sun.angle = max(job["sunlight"]), [band / max(job["sunlight"]) for band in job["sunlight"]], 0
add(sun, Vector(), z_up(job["toSun"]))
camera = bpy.data.cameras.new("camera")
camera.angle, camera.clip_start, camera.clip_end = math.radians(job["fieldOfView"]), 1e-2, 1e4
scene.camera = add(camera, z_up(job["eye"]), z_up(job["backward"]))

scene.render.engine = "CYCLES"
scene.render.film_transparent = True
scene.render.resolution_x = scene.render.resolution_y = job["size"]
scene.cycles.samples = job["samples"]
scene.cycles.use_denoising = scene.cycles.use_adaptive_sampling = False
scene.render.image_settings.file_format = "OPEN_EXR"
scene.render.filepath = job["output"] + ".exr"
bpy.ops.render.render(write_still=True)

pixels = numpy.array(bpy.data.images.load(scene.render.filepath).pixels, numpy.float32)
pixels.reshape(job["size"], job["size"], 4)[::-1].tofile(job["output"])
