package org.shortener.product.bench.baseline;

import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;

/** The least that a servlet can do for a redirect. */
@WebServlet("/*")
public class BareServlet extends HttpServlet {
    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response) {
        response.setStatus(302);
        response.setHeader(
                "Location",
                "https://www.example.com/articles/2030/a-title-of-an-ordinary-length-0000000?utm_source=news");
        response.setContentLength(0);
    }
}
