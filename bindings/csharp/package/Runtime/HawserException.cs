// A refused call, as an exception.
using System;

namespace Hawser
{
    /// <summary>A call was refused, and changed nothing. The message names the cause.</summary>
    public sealed class HawserException : Exception
    {
        internal HawserException(Status status, string message) : base(message) => Status = status;

        /// <summary>The kind of refusal.</summary>
        public Status Status { get; }
    }
}
