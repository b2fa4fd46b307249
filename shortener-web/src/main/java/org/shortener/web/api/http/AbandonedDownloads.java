package org.shortener.web.api.http;

import jakarta.ws.rs.ext.Provider;
import jakarta.ws.rs.ext.WriterInterceptor;
import jakarta.ws.rs.ext.WriterInterceptorContext;
import java.io.IOException;
import org.shortener.web.ClientLeftException;

/** Ends a download quietly when its client has left. Jersey would log the exception as an error. */
@Provider
public class AbandonedDownloads implements WriterInterceptor {
    @Override
    public void aroundWriteTo(WriterInterceptorContext context) throws IOException {
        try {
            context.proceed();
        } catch (ClientLeftException e) {
            // It has stopped the export, which is all that it is for.
        }
    }
}
