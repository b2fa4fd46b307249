package org.shortener.admin.session;

import jakarta.faces.application.ViewExpiredException;
import jakarta.faces.context.ExceptionHandler;
import jakarta.faces.context.ExceptionHandlerFactory;
import jakarta.faces.context.ExceptionHandlerWrapper;
import jakarta.faces.context.FacesContext;
import jakarta.faces.event.ExceptionQueuedEvent;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Iterator;
import org.primefaces.csp.CspException;

/**
 * A page that the session no longer knows is loaded anew, with nothing done. Any other failure goes to the product's
 * own error page, because Faces would send a script the exception's class and message.
 */
public class StaleViews extends ExceptionHandlerFactory {
    public StaleViews(ExceptionHandlerFactory wrapped) {
        super(wrapped);
    }

    @Override
    public ExceptionHandler getExceptionHandler() {
        return new ExceptionHandlerWrapper(getWrapped().getExceptionHandler()) {
            @Override
            public void handle() {
                Iterator<ExceptionQueuedEvent> events =
                        getUnhandledExceptionQueuedEvents().iterator();
                while (events.hasNext()) {
                    Throwable failure = events.next().getContext().getException();
                    events.remove();
                    if (!(failure instanceof ViewExpiredException || failure instanceof CspException)) {
                        throw new IllegalStateException("The console failed", failure);
                    }
                    FacesContext faces = FacesContext.getCurrentInstance();
                    ConsoleGate.redirect(faces, ConsoleGate.pageOf((HttpServletRequest)
                            faces.getExternalContext().getRequest()));
                }
            }
        };
    }
}
