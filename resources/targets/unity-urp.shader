Shader "Understory/{{name}}"
{
    Properties
    {
        [MainTexture][NoScaleOffset] _BaseMap("Albedo", 2D) = "white" {}
        [NoScaleOffset] _UndersideMap("Underside", 2D) = "white" {}
        [Normal][NoScaleOffset] _BumpMap("Normal", 2D) = "bump" {}
        [NoScaleOffset] _OrmMap("Occlusion (R), Roughness (G)", 2D) = "white" {}
        [NoScaleOffset] _TransmissionMap("Transmission", 2D) = "black" {}
        _Translucency("Translucency", Range(0, 2)) = 1
        [NoScaleOffset] _EmissionMap("Emission", 2D) = "black" {}
        _Glow("Glow", Float) = 0
        [Toggle(_ALPHATEST_ON)] _AlphaClip("Cut Out", Float) = 0
        _Cutoff("Cut-Off", Range(0, 1)) = 0.5
        [Enum(UnityEngine.Rendering.CullMode)] _Cull("Cull", Float) = 2
        [ToggleUI] _Rounded("Rounded Normals", Float) = 0
        [ToggleUI] _Billboard("Billboard", Float) = 0
        _WindStrength("Wind Strength", Range(0, 4)) = 0
        _WindHeading("Wind Heading", Range(0, 360)) = 0
        _PlantHeight("Plant Height", Float) = 1
    }

    SubShader
    {
        Tags { "RenderPipeline" = "UniversalPipeline" "RenderType" = "Opaque" }
        Cull [_Cull]

        HLSLINCLUDE
        #pragma target 3.5
        #pragma shader_feature_local_fragment _ALPHATEST_ON
        #pragma multi_compile_instancing

        #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
        #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"

        TEXTURE2D(_BaseMap);         SAMPLER(sampler_BaseMap);
        TEXTURE2D(_UndersideMap);    SAMPLER(sampler_UndersideMap);
        TEXTURE2D(_BumpMap);         SAMPLER(sampler_BumpMap);
        TEXTURE2D(_OrmMap);          SAMPLER(sampler_OrmMap);
        TEXTURE2D(_TransmissionMap); SAMPLER(sampler_TransmissionMap);
        TEXTURE2D(_EmissionMap);     SAMPLER(sampler_EmissionMap);

        CBUFFER_START(UnityPerMaterial)
            float _Translucency;
            float _Glow;
            float _Cutoff;
            float _Rounded;
            float _Billboard;
            float _WindStrength;
            float _WindHeading;
            float _PlantHeight;
        CBUFFER_END

        struct Attributes
        {
            float3 positionOS : POSITION;
            float3 normalOS : NORMAL;
            float4 tangentOS : TANGENT;
            float2 uv : TEXCOORD0;
            float4 wind : COLOR; // R flutter, G phase, B bend
            UNITY_VERTEX_INPUT_INSTANCE_ID
        };

        struct Varyings
        {
            float4 positionCS : SV_POSITION;
            float2 uv : TEXCOORD0;
            float3 positionWS : TEXCOORD1;
            float3 normalWS : TEXCOORD2;
            float4 tangentWS : TEXCOORD3;
            UNITY_VERTEX_INPUT_INSTANCE_ID
            UNITY_VERTEX_OUTPUT_STEREO
        };

        float3 WindOffset(float4 wind, float3 normalWS)
        {
            float3 foot = TransformObjectToWorld(float3(0, 0, 0));
            float3 downwind = float3(cos(radians(_WindHeading)), 0, sin(radians(_WindHeading)));
            float time = _Time.y - 0.1 * dot(foot, downwind);
            float gust = 0.4 + 0.4 * sin(TWO_PI * 0.2 * time) + 0.2 * sin(TWO_PI * 0.45 * time);
            float sway = 0.02 * _PlantHeight * wind.b * gust;
            float flutter = min(0.02, 0.01 * _PlantHeight) * wind.r * sin(TWO_PI * (1.5 * time + wind.g));
            return _WindStrength * (sway * downwind + flutter * normalWS);
        }

        Varyings PlantVertex(Attributes input)
        {
            Varyings output = (Varyings)0;
            UNITY_SETUP_INSTANCE_ID(input);
            UNITY_TRANSFER_INSTANCE_ID(input, output);
            UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output);
            output.uv = input.uv;
            output.normalWS = TransformObjectToWorldNormal(input.normalOS);
            output.tangentWS.xyz = TransformObjectToWorldDir(input.tangentOS.xyz);
            output.tangentWS.w = input.tangentOS.w * GetOddNegativeScale();
            output.positionWS = TransformObjectToWorld(input.positionOS) + WindOffset(input.wind, output.normalWS);
            output.positionCS = TransformWorldToHClip(output.positionWS);
            return output;
        }

        // True on the one billboard that should show.
        bool FacesEye(Varyings input)
        {
            float3 toEye = GetWorldSpaceNormalizeViewDir(input.positionWS);
            return dot(normalize(input.normalWS), toEye) > 0.92 * length(toEye.xz);
        }

        half3 CutOutAlbedo(Varyings input)
        {
            half4 albedo = SAMPLE_TEXTURE2D(_BaseMap, sampler_BaseMap, input.uv);
            #if defined(_ALPHATEST_ON)
                clip((_Billboard < 0.5 || FacesEye(input)) ? albedo.a - _Cutoff : -1);
            #endif
            return albedo.rgb;
        }

        float3 PlantNormal(Varyings input, bool isFront)
        {
            float3 bump = UnpackNormal(SAMPLE_TEXTURE2D(_BumpMap, sampler_BumpMap, input.uv));
            float3 bitangent = input.tangentWS.w * cross(input.normalWS, input.tangentWS.xyz);
            float3 normalWS = normalize(bump.x * input.tangentWS.xyz + bump.y * bitangent + bump.z * input.normalWS);
            return (isFront || _Rounded > 0.5) ? normalWS : -normalWS;
        }

        half4 DepthFragment(Varyings input) : SV_Target
        {
            UNITY_SETUP_INSTANCE_ID(input);
            UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input);
            CutOutAlbedo(input);
            return input.positionCS.z;
        }
        ENDHLSL

        Pass
        {
            Name "Forward"
            Tags { "LightMode" = "UniversalForwardOnly" }

            HLSLPROGRAM
            #pragma vertex PlantVertex
            #pragma fragment LitFragment
            #pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE _MAIN_LIGHT_SHADOWS_SCREEN
            #pragma multi_compile _ _ADDITIONAL_LIGHTS
            #pragma multi_compile_fragment _ _ADDITIONAL_LIGHT_SHADOWS
            #pragma multi_compile_fragment _ _SHADOWS_SOFT _SHADOWS_SOFT_LOW _SHADOWS_SOFT_MEDIUM _SHADOWS_SOFT_HIGH
            #pragma multi_compile_fragment _ _SCREEN_SPACE_OCCLUSION
            #pragma multi_compile_fragment _ _REFLECTION_PROBE_BLENDING
            #pragma multi_compile_fog
            #if UNITY_VERSION >= 60010000
                #pragma multi_compile _ _CLUSTER_LIGHT_LOOP
                #pragma multi_compile_fragment _ _REFLECTION_PROBE_ATLAS
            #else
                #pragma multi_compile _ _FORWARD_PLUS
            #endif

            InputData PlantInputData(Varyings input, bool isFront)
            {
                VertexPositionInputs position = GetVertexPositionInputs(TransformWorldToObject(input.positionWS));
                InputData inputData = (InputData)0;
                inputData.positionWS = input.positionWS;
                inputData.normalWS = PlantNormal(input, isFront);
                inputData.viewDirectionWS = GetWorldSpaceNormalizeViewDir(input.positionWS);
                inputData.shadowCoord = GetShadowCoord(position);
                inputData.shadowMask = half4(1, 1, 1, 1);
                inputData.bakedGI = SampleSH(inputData.normalWS);
                inputData.normalizedScreenSpaceUV = GetNormalizedScreenSpaceUV(input.positionCS);
                return inputData;
            }

            SurfaceData PlantSurface(Varyings input, bool isFront)
            {
                float2 uv = input.uv;
                half3 top = CutOutAlbedo(input);
                half3 underside = SAMPLE_TEXTURE2D(_UndersideMap, sampler_UndersideMap, uv).rgb;
                half3 orm = SAMPLE_TEXTURE2D(_OrmMap, sampler_OrmMap, uv).rgb;

                SurfaceData surface = (SurfaceData)0;
                surface.albedo = isFront ? top : underside;
                surface.occlusion = orm.r;
                surface.smoothness = 1 - orm.g;
                surface.normalTS = half3(0, 0, 1);
                surface.emission = _Glow * SAMPLE_TEXTURE2D(_EmissionMap, sampler_EmissionMap, uv).rgb;
                surface.alpha = 1;
                return surface;
            }

            half3 FromBehind(Light light, InputData inputData)
            {
                half3 arriving = light.color * (light.distanceAttenuation * light.shadowAttenuation);
                return LightingLambert(arriving, light.direction, -inputData.normalWS);
            }

            half3 AdditionalFromBehind(uint index, InputData inputData)
            {
                return FromBehind(GetAdditionalLight(index, inputData.positionWS, inputData.shadowMask), inputData);
            }

            half3 LightOnFarSide(InputData inputData, half occlusion)
            {
                half3 sum = occlusion * SampleSH(-inputData.normalWS);
                sum += FromBehind(GetMainLight(inputData.shadowCoord, inputData.positionWS, inputData.shadowMask),
                                  inputData);
                #if defined(_ADDITIONAL_LIGHTS)
                    #if USE_FORWARD_PLUS || USE_CLUSTER_LIGHT_LOOP
                        for (uint sun = 0; sun < min(URP_FP_DIRECTIONAL_LIGHTS_COUNT, MAX_VISIBLE_LIGHTS); sun++)
                            sum += AdditionalFromBehind(sun, inputData);
                    #endif
                    uint count = GetAdditionalLightsCount();
                    LIGHT_LOOP_BEGIN(count)
                        sum += AdditionalFromBehind(lightIndex, inputData);
                    LIGHT_LOOP_END
                #endif
                return sum;
            }

            half4 LitFragment(Varyings input, FRONT_FACE_TYPE face : FRONT_FACE_SEMANTIC) : SV_Target
            {
                UNITY_SETUP_INSTANCE_ID(input);
                UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input);
                bool isFront = IS_FRONT_VFACE(face, true, false);
                SurfaceData surface = PlantSurface(input, isFront);
                InputData inputData = PlantInputData(input, isFront);
                half3 transmission = SAMPLE_TEXTURE2D(_TransmissionMap, sampler_TransmissionMap, input.uv).rgb;

                half3 colour = UniversalFragmentPBR(inputData, surface).rgb;
                colour += _Translucency * transmission * LightOnFarSide(inputData, surface.occlusion);
                return half4(MixFog(colour, InitializeInputDataFog(float4(input.positionWS, 1), 0)), 1);
            }
            ENDHLSL
        }

        Pass
        {
            Name "ShadowCaster"
            Tags { "LightMode" = "ShadowCaster" }
            ColorMask 0

            HLSLPROGRAM
            #pragma vertex ShadowVertex
            #pragma fragment DepthFragment
            #pragma multi_compile_vertex _ _CASTING_PUNCTUAL_LIGHT_SHADOW

            float3 _LightDirection;
            float3 _LightPosition;

            Varyings ShadowVertex(Attributes input)
            {
                Varyings output = PlantVertex(input);
                float3 toLight = _LightDirection;
                #if defined(_CASTING_PUNCTUAL_LIGHT_SHADOW)
                    toLight = normalize(_LightPosition - output.positionWS);
                #endif
                // The bias sinks a surface along its normal: away from the light, whichever side of a sheet is lit.
                float3 litSide = dot(output.normalWS, toLight) < 0 ? -output.normalWS : output.normalWS;
                output.positionCS = TransformWorldToHClip(ApplyShadowBias(output.positionWS, litSide, toLight));
                float nearest = UNITY_NEAR_CLIP_VALUE * output.positionCS.w;
                #if UNITY_REVERSED_Z
                    output.positionCS.z = min(output.positionCS.z, nearest);
                #else
                    output.positionCS.z = max(output.positionCS.z, nearest);
                #endif
                return output;
            }
            ENDHLSL
        }

        Pass
        {
            Name "DepthOnly"
            Tags { "LightMode" = "DepthOnly" }
            ColorMask R

            HLSLPROGRAM
            #pragma vertex PlantVertex
            #pragma fragment DepthFragment
            ENDHLSL
        }

        Pass
        {
            Name "DepthNormals"
            Tags { "LightMode" = "DepthNormalsOnly" }

            HLSLPROGRAM
            #pragma vertex PlantVertex
            #pragma fragment NormalFragment
            #pragma multi_compile_fragment _ _GBUFFER_NORMALS_OCT

            half4 NormalFragment(Varyings input, FRONT_FACE_TYPE face : FRONT_FACE_SEMANTIC) : SV_Target
            {
                UNITY_SETUP_INSTANCE_ID(input);
                UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input);
                CutOutAlbedo(input);
                float3 normalWS = PlantNormal(input, IS_FRONT_VFACE(face, true, false));
                #if defined(_GBUFFER_NORMALS_OCT)
                    return half4(PackFloat2To888(saturate(0.5 + 0.5 * PackNormalOctQuadEncode(normalWS))), 0);
                #else
                    return half4(normalWS, 0);
                #endif
            }
            ENDHLSL
        }
    }
}
