<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE payara-web-app PUBLIC "-//Payara.fish//DTD Payara Server 4 Servlet 3.0//EN" "https://docs.payara.fish/schemas/payara-web-app_4.dtd">
<payara-web-app>
  <scanning-exclude>*</scanning-exclude>
  <scanning-include>shortener-*</scanning-include>
  <scanning-include>batch-jobs*</scanning-include>
  <scanning-include>admin-ui*</scanning-include>
  <scanning-include>primefaces*</scanning-include>
</payara-web-app>
