"""Run by Blender: imports the FBX named last, and prints the milliseconds that writing it as FBX and as GLB take."""
import sys
import time

import bpy
import numpy

numpy.bool = bool  # Blender 3.4's glTF exporter still asks for it.
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.fbx(filepath=sys.argv[-1])
for exporter, extension in ((bpy.ops.export_scene.fbx, ".fbx"), (bpy.ops.export_scene.gltf, ".glb")):
    start = time.perf_counter()
    exporter(filepath=sys.argv[-1] + extension)
    print("RESULT", 1000 * (time.perf_counter() - start))
