// What the generated imports need: the library's name, and the attributes of the boundary with C.
using System;
using System.Runtime.InteropServices;

namespace Hawser
{
    internal static unsafe partial class Native
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR
        // These players link the library statically.
        private const string LibraryName = "__Internal";
#else
        private const string LibraryName = "hawser";
#endif

        internal static string Text(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text);

        /// <summary>Checks a call that has no world to keep its sentence.</summary>
        internal static void Check(Status status, byte* sentence = null)
        {
            if (status != Status.Ok)
            {
                throw new HawserException(
                    status, Text(sentence != null ? sentence : hawser_status_sentence(status)));
            }
        }
    }

    /// <summary>Names the C struct that has the same layout.</summary>
    [AttributeUsage(AttributeTargets.Struct)]
    internal sealed class CNameAttribute : Attribute
    {
        public CNameAttribute(string name) => Name = name;

        public string Name { get; }
    }

    /// <summary>
    /// Marks a static method that C calls. IL2CPP and Mono's ahead-of-time compiler know the
    /// attribute by its name, so this needs no reference to UnityEngine's.
    /// </summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type delegateType) => DelegateType = delegateType;

        public Type DelegateType { get; }
    }
}
