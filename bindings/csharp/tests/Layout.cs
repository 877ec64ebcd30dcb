// Prints each struct's size and offsets, as this runtime lays it out, for a C compiler to judge.
using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

namespace Hawser.Tests
{
    internal static class Layout
    {
        internal static void PrintAssertions()
        {
            Console.WriteLine("#include <hawser/hawser.h>");
            foreach (Type type in typeof(World).Assembly.GetTypes())
            {
                CustomAttributeData mark = type.CustomAttributes
                    .FirstOrDefault(each => each.AttributeType.Name == "CNameAttribute");
                if (mark != null)
                {
                    PrintStruct(type, (string)mark.ConstructorArguments[0].Value);
                }
            }
        }

        private static void PrintStruct(Type type, string name)
        {
            // Only a blittable struct can be pinned, and is then in memory as Marshal says.
            GCHandle.Alloc(Activator.CreateInstance(type), GCHandleType.Pinned).Free();
            Print($"sizeof({name})", Marshal.SizeOf(type));
            foreach (FieldInfo field in type.GetFields())
            {
                string member = Regex.Replace(field.Name, "(?<!^)[A-Z]", "_$0").ToLowerInvariant();
                Type stored = field.FieldType.IsPointer ? typeof(IntPtr)
                    : field.FieldType.IsEnum ? Enum.GetUnderlyingType(field.FieldType)
                    : field.FieldType;
                Print($"offsetof({name}, {member})", (long)Marshal.OffsetOf(type, field.Name));
                Print($"sizeof((({name} *)0)->{member})", Marshal.SizeOf(stored));
            }
        }

        private static void Print(string expression, long bytes) =>
            Console.WriteLine($"_Static_assert({expression} == {bytes}, \"C# differs\");");
    }
}
