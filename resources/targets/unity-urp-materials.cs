// The URP materials of {{name}}. {{name}}_SetUp.cs runs this.
#if UNITY_EDITOR
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;

namespace Understory
{
    public sealed partial class {{identifier}}
    {
        const bool HasWind = {{#wind}}true{{/wind}}{{^wind}}false{{/wind}};

        Shader FindShader() => AssetDatabase.LoadAssetAtPath<Shader>(folder + Name + ".shader");

        void Wire(Material material, Surface surface)
        {
            var maps = surface.maps;
            var albedo = Map(maps.albedo, surface.is_cut_out ? MapKind.CutOut : MapKind.Colour);
            var underside = Map(maps.underside, MapKind.Colour);
            material.SetTexture("_BaseMap", albedo);
            material.SetTexture("_UndersideMap", underside != null ? underside : albedo);
            material.SetTexture("_BumpMap", Map(maps.normal, MapKind.Normal));
            material.SetTexture("_OrmMap", Map(maps.orm, MapKind.Linear));
            material.SetTexture("_TransmissionMap", Map(maps.transmission, MapKind.Colour));
            material.SetTexture("_EmissionMap", Map(maps.emissive, MapKind.Colour));
            material.SetFloat("_Glow", surface.glow);

            material.SetFloat("_Cull", (float)(surface.IsTwoSided ? CullMode.Off : CullMode.Back));
            material.SetFloat("_Rounded", surface.is_rounded ? 1 : 0);
            material.SetFloat("_Billboard", surface.is_billboard ? 1 : 0);
            material.SetFloat("_AlphaClip", surface.is_cut_out ? 1 : 0);
            material.SetFloat("_Cutoff", Clip);
            CoreUtils.SetKeyword(material, "_ALPHATEST_ON", surface.is_cut_out);
            material.renderQueue = (int)(surface.is_cut_out ? RenderQueue.AlphaTest : RenderQueue.Geometry);

            material.SetFloat("_PlantHeight", manifest.height_m);
            material.SetFloat("_WindStrength", HasWind ? 1 : 0);
        }
    }
}
#endif
