package org.shortener.front;

import java.util.Map;

/** A whole HTTP reply, which the application makes and the launcher's listener sends. */
@SuppressWarnings("ArrayRecordComponent") // It is only passed on.
public record ListenerReply(int status, Map<String, String> headers, byte[] body) {}
