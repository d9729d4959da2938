"""Prints the milliseconds that Eevee spends on one sample of an FBX file, with the effects of the backlit stage.

blender --background --factory-startup --python eevee_sample.py -- PLANT.fbx RADIUS
"""
import sys
import timeit

import bpy


def add(name, data, **placement):
    thing = bpy.data.objects.new(name, data)
    for key, value in placement.items():
        setattr(thing, key, value)
    bpy.context.collection.objects.link(thing)
    return thing


def build_stage(scene, radius):
    height = max(thing.dimensions.z for thing in scene.objects)
    for material in bpy.data.materials:
        material.use_sss_translucency = True
        material.node_tree.nodes["Principled BSDF"].inputs["Subsurface"].default_value = 0.03 * radius
    bpy.ops.mesh.primitive_plane_add(size=60 * radius)
    sun = bpy.data.lights.new("sun", "SUN")
    sun.shadow_cascade_max_distance = 15 * radius
    add("sun", sun, rotation_euler=(-1.27, 0, 0.28))
    camera = bpy.data.cameras.new("camera")
    scene.camera = add("camera", camera, location=(0, -4 * radius, height / 2), rotation_euler=(1.57, 0, 0))

    scene.world = bpy.data.worlds.new("air")
    scene.world.use_nodes = True
    tree = scene.world.node_tree
    mist = tree.nodes.new("ShaderNodeVolumeScatter")
    mist.inputs["Density"].default_value = 0.006 / radius
    tree.links.new(mist.outputs["Volume"], tree.get_output_node("EEVEE").inputs["Volume"])
    scene.eevee.volumetric_end = 15 * radius
    scene.eevee.use_volumetric_lights = scene.eevee.use_gtao = True
    scene.eevee.shadow_cascade_size = "2048"
    scene.render.resolution_x = 1280
    scene.render.resolution_y = 720


def main(file, radius):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.fbx(filepath=file)
    scene = bpy.context.scene
    build_stage(scene, float(radius))
    times = {}
    # The first render compiles the shaders. The difference between the others leaves out the upload.
    for samples in (1, 2, 6):
        scene.eevee.taa_render_samples = samples
        times[samples] = timeit.timeit(bpy.ops.render.render, number=1)
    print("eevee:", 1000 * (times[6] - times[2]) / 4)


main(*sys.argv[-2:])
